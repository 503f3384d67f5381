import {defaultsOf, type Settings, type ValuesOf} from '../settings/setting.ts';

const BIN_SETTINGS = {
  bin: {
    type: 'choice',
    label: 'Bin width',
    help: 'Automatic is an hour for a log, and the file’s own step for a table of counts.',
    default: 'auto',
    choices: {
      auto: 'Automatic',
      '1m': '1 minute',
      '5m': '5 minutes',
      '10m': '10 minutes',
      '15m': '15 minutes',
      '30m': '30 minutes',
      '1h': '1 hour',
      '2h': '2 hours',
      '3h': '3 hours',
      '4h': '4 hours',
      '6h': '6 hours',
      '12h': '12 hours',
      '1d': '1 day',
      '1w': '1 week',
      '1mo': '1 month',
    },
  },
  dropStrays: {
    type: 'switch',
    label: 'Leave out stray dates',
    help: 'Ignore the few rows that lie far from all the others in time.',
    default: false,
  },
} as const satisfies Settings;

export const MODEL_SETTINGS = {
  model: {
    type: 'choice',
    label: 'Model',
    help: 'The count model fits its noise to the data. The paper’s suits counts of about 0 to 10.',
    default: 'counts',
    choices: {counts: 'Counts, with fitted noise', paper: 'The paper’s'},
  },
  noise: {
    type: 'choice',
    label: 'How the level moves',
    help: 'Cauchy and mixture noise follow a sudden change at once and keep calm stretches smooth.',
    default: 'auto',
    choices: {auto: 'Automatic', gaussian: 'Gaussian', cauchy: 'Cauchy', mixture: 'Gaussian mixture'},
  },
  cycle: {
    type: 'choice',
    label: 'Daily cycle',
    help: 'Part of the count model. With bins of a day it is a weekly cycle.',
    default: 'auto',
    choices: {auto: 'If the data shows one', on: 'On', off: 'Off'},
  },
  variance: {
    type: 'number',
    label: 'System variance',
    help: 'How far the level of the paper’s model moves in one bin. Its root is the Cauchy scale.',
    default: 4,
    min: 0.0001,
    max: 1e12,
  },
  jumpShare: {
    type: 'number',
    label: 'Share of jumps',
    help: 'How often the paper’s model with mixture noise takes a wide step.',
    default: 0.05,
    min: 0.0001,
    max: 0.5,
  },
  jumpVariance: {
    type: 'number',
    label: 'Jump variance',
    help: 'The variance of those wide steps.',
    default: 400,
    min: 0.0001,
    max: 1e14,
  },
  observation: {
    type: 'choice',
    label: 'Observation noise',
    help: 'How a count strays from the level in the paper’s model.',
    default: 'uniform',
    choices: {uniform: 'Uniform', gaussian: 'Gaussian'},
  },
  halfWidth: {
    type: 'number',
    label: 'Half-width',
    help: 'With uniform noise, a count lies within this of the level.',
    default: 2.5,
    min: 0.01,
    max: 1e6,
  },
  observationVariance: {
    type: 'number',
    label: 'Observation variance',
    help: 'With Gaussian noise, the variance of a count about the level.',
    default: 2,
    min: 0.0001,
    max: 1e12,
  },
} as const satisfies Settings;

export const FILTER_SETTINGS = {
  lag: {
    type: 'integer',
    label: 'Smoothing lag',
    unit: 'bins',
    help: 'Also use this many later bins for each estimate. 0 uses only the past.',
    default: 0,
    min: 0,
    max: 48,
  },
  particles: {
    type: 'integer',
    label: 'Particles',
    help: 'More are slower and more precise.',
    default: 3000,
    min: 10,
    max: 100_000,
  },
  seed: {
    type: 'integer',
    label: 'Seed',
    help: 'The same seed gives the same numbers.',
    default: 1,
    min: 0,
    max: 2 ** 32 - 1,
  },
} as const satisfies Settings;

const LOG_SETTINGS = {
  topUsers: {
    type: 'integer',
    label: 'Top searchers',
    help: 'This many of a keyword’s top searchers form its virtual user.',
    default: 3,
    min: 1,
    max: 10_000,
  },
  grouping: {
    type: 'choice',
    label: 'Group keywords',
    help: 'Spelling covers width, case, kana and word order.',
    default: 'words',
    choices: {words: 'By spelling and shared words', spelling: 'By spelling', none: 'Not at all'},
  },
  halfLife: {
    type: 'number',
    label: 'Half-life',
    unit: 'hours',
    help: 'An interest fades to half in this time without a search.',
    default: 12,
    min: 0.1,
    max: 100_000,
  },
  recent: {
    type: 'choice',
    label: 'Recent period',
    help: 'Rising keywords compare this period with all before it.',
    default: 'auto',
    choices: {
      auto: 'Automatic',
      hour: 'The last hour',
      day: 'The last day',
      week: 'The last week',
      month: 'The last 30 days',
    },
  },
} as const satisfies Settings;

export const SEARCH_SETTINGS = {...BIN_SETTINGS, ...MODEL_SETTINGS, ...FILTER_SETTINGS, ...LOG_SETTINGS};

/** The zone that leaves times as the file has them. */
export const FILE_ZONE = 'file';

export type ModelSettings = ValuesOf<typeof MODEL_SETTINGS>;
export type SearchSettings = ValuesOf<typeof SEARCH_SETTINGS> & {zone: string};

export const DEFAULT_SETTINGS: SearchSettings = {...defaultsOf(SEARCH_SETTINGS), zone: FILE_ZONE};
