import {readdirSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from '@playwright/test';
import {mean} from 'd3-array';
import {meguri} from '../e2e/support.js';

/** The most that best's perplexity may be, as a share of the paper's, on the mean of five seeds. */
const RATIOS = {
  fukui: 0.774,
  'flickr-melbourne': 0.83,
  'flickr-osaka': 0.9,
  'foursquare-tokyo': 0.659,
  'foursquare-us': 0.35,
  'gowalla-nyc': 0.577,
};

for (const [name, most] of Object.entries(RATIOS)) {
  test(`on ${name}, the paper’s model beats the simpler ones and best beats it`, () => {
    const folder = join(process.env.REFERENCE_DATA, 'visits', name);
    const files = readdirSync(folder).flatMap(file => (file.endsWith('.json') ? [] : join(folder, file)));
    const runs = ['1', '2', '3', '4', '5'].map(
      seed => JSON.parse(meguri('evaluate', ...files, '--seed', seed).stdout).models,
    );
    const [uniform, popularity, distance, paper, best] = runs[0].map((_, i) => ({
      perplexity: mean(runs, models => models[i].perplexity),
      hitAt10: mean(runs, models => models[i].hitAt10),
    }));
    expect(paper.perplexity).toBeLessThan(Math.min(uniform.perplexity, popularity.perplexity, distance.perplexity));
    expect(best.hitAt10).toBeGreaterThan(paper.hitAt10);
    const ratios = runs.map(models => models[4].perplexity / models[3].perplexity);
    expect(Math.max(...ratios)).toBeLessThan(1);
    expect(mean(ratios)).toBeLessThan(most);
  });
}
