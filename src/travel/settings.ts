import type {Settings, ValuesOf} from '../settings/setting.ts';

export const MODEL_SETTINGS = {
  tau: {
    type: 'integer',
    label: 'τ',
    help: 'fit only the moves of visitors with at least this many places',
    default: 1,
    min: 1,
    max: 1_000_000,
  },
  mu: {
    type: 'number',
    label: 'μ',
    help: 'remove links less likely than this before PageRank; 0 keeps all',
    default: 0,
    min: 0,
    max: 1,
  },
  alpha: {
    type: 'number',
    label: 'α',
    help: 'the chance that PageRank’s traveller jumps anywhere',
    default: 0.15,
    min: 0.01,
    max: 1,
  },
  mergeRadius: {
    type: 'number',
    label: 'Merge radius',
    help: 'POIs within this many metres of a busier one count as that one',
    default: 100,
    min: 0,
    max: 100_000,
    unit: 'm',
  },
} as const satisfies Settings;

export type ModelSettings = ValuesOf<typeof MODEL_SETTINGS>;

/** The paper's values of μ. */
export const MU_STOPS = [0.0001, 0.0002, 0.0004, 0.0008, 0.0016, 0.0032, 0.0064];
/** The longest top list that is drawn or compared. */
export const MOST_K = 1000;
/** How many resamples a range of ranks rests on. */
export const RESAMPLES = 100;

export const SEED_SETTINGS = {
  seed: {
    type: 'integer',
    label: 'Seed',
    help: 'chooses who is held out or resampled; the same seed gives the same numbers',
    default: 1,
    min: 0,
    max: 2 ** 32 - 1,
  },
} as const satisfies Settings;
