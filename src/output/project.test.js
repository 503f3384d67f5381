import fc from 'fast-check';
import {strToU8, zipSync} from 'fflate';
import {expect, test} from 'vitest';
import {isProject} from '../input/project.ts';
import {readProject} from '../input/projectReader.ts';
import {writeProject} from './project.ts';

const projectOf = files => ({
  active: 'places',
  places: {source: {kind: 'files', files, choices: {dateOrder: 'dmy'}}, settings: {tau: 5}, picks: {factors: ['寺']}},
  searches: {source: {kind: 'sample', name: 'searches', seed: 9}, settings: {model: 'paper', cycle: true}, picks: {}},
});

async function plain({places, ...rest}) {
  const read = async file => [file.name, Buffer.from(await file.arrayBuffer()).toString('hex')];
  return {
    ...rest,
    places: {...places, source: {...places.source, files: await Promise.all(places.source.files.map(read))}},
  };
}

test('any files, under any names, come back byte for byte', async () => {
  const name = fc.oneof(
    fc.string({unit: 'grapheme', minLength: 1}),
    fc.constantFrom('a.csv', '../a.gz', 'meguri.json'),
  );
  const files = fc.array(fc.tuple(name, fc.uint8Array()), {minLength: 1, maxLength: 4});
  await fc.assert(
    fc.asyncProperty(files, async given => {
      const project = projectOf(given.map(([name, bytes]) => new File([bytes], name)));
      const saved = new File([await writeProject(project)], 'renamed');
      expect(await isProject(saved)).toBe(true);
      expect(await plain(await readProject(saved))).toEqual(await plain(project));
    }),
    {seed: 1, numRuns: 40},
  );
});

test('a flipped bit anywhere is refused, or is one that does not matter', async () => {
  const project = projectOf([new File(['user,poi\n1,a\n1,b\n'], 'a.csv'), new File(['stored as it is'], 'b.gz')]);
  const bytes = new Uint8Array(await (await writeProject(project)).arrayBuffer());
  let refused = 0;
  for (let at = 0; at < bytes.length; at += 3) {
    const read = await readProject(new File([bytes.with(at, bytes[at] ^ (1 << (at % 8)))], 'a.meguri')).catch(
      error => error,
    );
    refused += Number(read instanceof Error);
    if (read instanceof Error) expect(read.message).toMatch(/^a\.meguri (is a damaged|has more than)/);
    else expect(await plain(read)).toEqual(await plain(project));
  }
  expect(refused).toBeGreaterThan(100);
});

const HEAD = {format: 'meguri-project', version: 1, active: 'places'};
const placesWith = source => ({...HEAD, places: {source, settings: {}, picks: {}}});

test.each([
  [{...HEAD, version: 2, active: 'elsewhere'}, 'saved by a newer Meguri, in format 2'],
  [{name: 'something else'}, 'format'],
  [HEAD, 'holds no data'],
  [placesWith({kind: 'sample', name: 'japan', seed: 0.5}), 'places.source.seed'],
  [placesWith({kind: 'files', files: [{name: 'a', path: 'places/a'}], choices: {}}), 'it lacks places/a'],
])('a manifest that cannot be used is refused (%#)', async (manifest, words) => {
  const zip = zipSync({'meguri.json': strToU8(JSON.stringify(manifest))});
  await expect(readProject(new File([zip], 'a.meguri'))).rejects.toThrow(words);
});
