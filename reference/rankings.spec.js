import {existsSync, readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {chooseFiles, expect, exportedJson, meguri, test} from '../e2e/support.js';

const VISITS = join(process.env.REFERENCE_DATA, 'visits');
const relative = (found, exact) => Math.abs(found / exact - 1);

function expectFit(found, exact) {
  expect(found.moves).toBe(exact.moves);
  for (const name of ['theta1', 'theta2']) expect(Math.abs(found[name] - exact[name])).toBeLessThan(5e-5);
  for (const name of ['se1', 'se2']) expect(relative(found[name], exact[name])).toBeLessThan(1e-3);
  expect(relative(found.logLikelihood, exact.logLikelihood)).toBeLessThan(1e-5);
}

for (const name of readdirSync(VISITS).filter(name => existsSync(join(VISITS, name, 'expected.json')))) {
  const folder = join(VISITS, name);
  const files = readdirSync(folder).flatMap(file => (file.endsWith('.json') ? [] : join(folder, file)));
  const rank = (...flags) => JSON.parse(meguri('rank', ...files, ...flags.map(String)).stdout);

  test(`${name} is fitted and ranked within tolerance, and the page agrees`, async ({page}) => {
    const {ids, runs} = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));
    const scores = ({pois}, score) => {
      const byId = new Map(pois.map(poi => [poi.id, poi[score]]));
      return ids.map(id => byId.get(id));
    };
    const [first, ...others] = runs;
    const ranked = rank();
    expectFit(ranked.fit, first.fit);
    for (const score of ['inDegree', 'pageRank']) {
      expect(Math.max(...scores(ranked, score).map((found, i) => relative(found, first[score][i])))).toBeLessThan(5e-4);
    }
    for (const {tau, fit} of others) expectFit(rank('--tau', tau).fit, fit);
    for (const {mu, meanLinks, pageRank} of first.pruned) {
      const pruned = rank('--mu', mu);
      expect(relative(pruned.meanLinks, meanLinks)).toBeLessThan(1e-3);
      expect(scores(pruned, 'pageRank').reduce((sum, found, i) => sum + Math.abs(found - pageRank[i]), 0)).toBeLessThan(
        2e-3,
      );
    }

    await chooseFiles(page, ...files);
    await expect(page.getByRole('table', {name: 'Top POIs by PageRank'}).getByRole('button').first()).toHaveText(
      ranked.pois[0].name,
    );
    const exported = await exportedJson(page);
    expectFit(exported.fit, first.fit);
    expect(exported.pois.slice(0, 100).map(({id}) => id)).toEqual(ranked.pois.slice(0, 100).map(({id}) => id));
  });
}
