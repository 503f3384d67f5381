import {format} from 'd3-format';
import type {ModelName} from '../../../travel/validation/evaluate.ts';
import type {Gain} from '../../../travel/validation/exam.ts';

export const MODELS: Record<ModelName, {title: string; about: string; color?: string}> = {
  uniform: {title: 'Uniform', about: 'every POI alike'},
  popularity: {title: 'Popularity', about: 'in proportion to visitors', color: 'var(--series-4)'},
  distance: {title: 'Distance only', about: 'nearer is likelier'},
  paper: {title: 'Paper', about: 'distance and popularity', color: 'var(--series-1)'},
  factors: {title: 'With factors', about: 'adds the factors ticked'},
  best: {title: 'Best', about: 'adds moves seen and one’s own past', color: 'var(--series-2)'},
};

export const formatPercent = format('.1%');

export const gainRange = ({lower, upper}: Gain) =>
  lower === null || upper === null ? 'no interval' : `${formatPercent(lower)} to ${formatPercent(upper)}`;
