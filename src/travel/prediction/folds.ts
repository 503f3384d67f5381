import {randomBinomial} from 'd3-random';
import type {Random} from '../../stats/random.ts';
import {addScaled, affine, total} from '../../stats/vectors.ts';
import type {Travel} from '../moves.ts';
import {popularityIn, type Sample} from '../sample.ts';

export interface Fold {
  held: Sample;
  rest: Sample;
}

const FOLDS = 5;

/** Holds out each fifth of a sample in turn. Who falls in which depends on the seed alone, never on their moves. */
export function* folds({visited}: Travel, among: Sample, random: Random): Generator<Fold, void> {
  const left = among.slice();
  for (let fold = 0; fold < FOLDS; fold++) {
    const held = (visited ? drawUsers : thinCounts)(left, 1 / (FOLDS - fold), random);
    addScaled(left, -1, held);
    yield {held, rest: addScaled(among.slice(), -1, held)};
  }
}

/** Knuth's selection sampling, which draws exactly the share. */
function drawUsers(users: Sample, share: number, random: Random): Sample {
  let left = total(users);
  let wanted = Math.round(left * share);
  return users.map(present => {
    const drawn = present > 0 && random() * left-- < wanted ? 1 : 0;
    wanted -= drawn;
    return drawn;
  });
}

/** A fraction of a traveller goes one way or the other whole. */
function thinCounts(counts: Sample, share: number, random: Random): Sample {
  const binomial = randomBinomial.source(random);
  return counts.map(count => binomial(Math.floor(count), share)() + (random() < share ? count % 1 : 0));
}

/** Popularity as a sample shows it, plus 1, so that a POI it never saw stays possible. */
export const smoothedPopularity = (travel: Travel, sample: Sample) =>
  travel.givenPopularity ? travel.popularity : affine(popularityIn(travel, sample), 1, 1);
