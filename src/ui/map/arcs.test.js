import {expect, test} from 'vitest';
import {arcEnds} from './arcs.ts';
import {viewOf} from './view.ts';

const arc = {from: {lat: 0, lon: 135}, to: {lat: 0, lon: -135}, weight: 1, kind: 'model'};
const acrossAt = lon => arcEnds(arc, viewOf({lat: 0, lon}, 0, 512, 512)).map(ends => ends.map(({x}) => x));

test('an arc over the Pacific is one short piece on a map of the Pacific', () => {
  expect(acrossAt(180)).toEqual([[192, 320]]);
});

test('on a map of the Atlantic it leaves by the east and enters by the west', () => {
  expect(acrossAt(0)).toEqual([
    [448, 576],
    [-64, 64],
  ]);
});
