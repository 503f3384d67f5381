import {MU_STOPS} from '../../../travel/settings.ts';

const STEPS_A_DOUBLING = 4;
const MOST_MU = 0.1;

/** Position 0 is off; from 1 the scale is logarithmic, and lands exactly on the paper's stops. */
export const positionOf = (mu: number) =>
  mu > 0 ? Math.max(1, Math.round(1 + STEPS_A_DOUBLING * Math.log2(mu / MU_STOPS[0]))) : 0;

export const LAST_POSITION = positionOf(MOST_MU);

export const muAt = (position: number) =>
  position > 0 ? Number((MU_STOPS[0] * 2 ** ((position - 1) / STEPS_A_DOUBLING)).toPrecision(2)) : 0;
