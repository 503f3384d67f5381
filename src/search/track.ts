import {count, sum} from 'd3-array';
import {formatCount} from '../input/wording.ts';
import {type Filtered, type Model, runFilter} from './filter/filter.ts';
import type {Noise} from './filter/noise.ts';
import {type Fit, fitModel} from './model/fit.ts';
import {paperModel} from './model/models.ts';
import type {SearchSettings} from './settings.ts';
import type {Bins, Counts} from './time/bins.ts';
import {portion, type Work} from './work.ts';

/** The model that was used, with whatever was fitted. */
export interface ModelSummary {
  name: 'paper' | 'counts' | 'index';
  noise: Noise;
  /** How far a value strays from the level, relative to it, beyond counting noise. Null for the paper's model. */
  scatter: number | null;
  cycle: 'daily' | 'weekly' | null;
}

/** The filter's arrays run on past `count` into the forecast. */
export interface Track extends Filtered {
  count: Float64Array;
  isIndex: boolean;
  model: ModelSummary;
  warnings: string[];
}

/** About half a minute of filtering. */
const MOST_PARTICLE_STEPS = 4e9;

export function checkEffort(bins: Bins, {particles, lag}: SearchSettings) {
  if (bins.count * particles * (1 + lag / 20) <= MOST_PARTICLE_STEPS) return;
  throw new RangeError(
    `${formatCount(bins.count)} bins with ${formatCount(particles)} particles${lag ? ` and a lag of ${lag}` : ''} is past the limit of 4 billion particle steps. Choose wider bins or fewer particles.`,
  );
}

/** Filters one series. Pass `known` to reuse the fit of an earlier run on the same counts. */
export function* trackCounts(
  counts: Counts,
  bins: Bins,
  settings: SearchSettings,
  known?: Fit,
): Work<{track: Track; fit?: Fit}> {
  const {values, isIndex, partial} = counts;
  const fit =
    settings.model === 'paper' ? undefined : (known ?? (yield* portion(fitModel(counts, bins, settings), 0, 0.4)));
  const model: Model = fit?.model ?? paperModel(counts, settings);
  const filtered = yield* portion(runFilter(model, bins.edges.length - 1, settings), fit ? 0.4 : 0, 1);

  const warnings: string[] = [];
  const observed = count(values);
  const adapted = sum(filtered.adapted);
  if (observed < 2)
    warnings.push(`It has ${observed ? 'only one value' : 'no values'}, so there is nothing to filter.`);
  else if (!sum(values)) warnings.push('Every bin is 0.');
  else if (fit && observed < 20)
    warnings.push(`With only ${observed} values the fitted noise, and so the band, is rough.`);
  if (!fit && adapted) {
    const advice =
      adapted > observed / 10
        ? ' These settings do not suit this data: the band is too narrow and the log-likelihood too low. Use the count model.'
        : '';
    if (advice || model.noise.kind === 'gaussian') {
      warnings.push(`In ${adapted} of ${observed} bins the count jumped further than the model expects.${advice}`);
    }
  }
  if (fit && settings.cycle === 'on' && !fit.cycle) {
    warnings.push('No cycle was fitted: it needs two days of bins narrower than a day, or two weeks of daily bins.');
  }
  if (partial)
    warnings.push(`Rows are missing from ${partial} of the bins. The level there is scaled up to a whole bin.`);

  const name = !fit ? 'paper' : isIndex ? 'index' : 'counts';
  const summary = {name, noise: model.noise, scatter: fit?.scatter ?? null, cycle: fit?.cycle?.period ?? null} as const;
  return {track: {...filtered, count: values, isIndex, model: summary, warnings}, fit};
}
