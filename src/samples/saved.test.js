import {createHash} from 'node:crypto';
import {expect, test} from 'vitest';
import {simulateJapan} from './japan.ts';
import {simulateSearches} from './searches.ts';

const digest = (...columns) =>
  columns
    .reduce((hash, column) => hash.update(column), createHash('sha256'))
    .digest('hex')
    .slice(0, 16);

// Projects and links name a sample only by its seed. A simulator that gives other rows needs a new name.
test('a saved sample still means the same rows', () => {
  const japan = simulateJapan(1);
  const searches = simulateSearches(1);
  expect(digest(japan.user, japan.poi)).toBe('44ec9bad872656dd');
  expect(digest(searches.users.index, searches.keywords.index)).toBe('8a7d4d6b9f404fe6');
});
