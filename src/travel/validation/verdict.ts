import {format} from 'd3-format';
import type {ModelName, Score} from './evaluate.ts';
import type {Gain} from './exam.ts';

const percent = (share: number) => format(Math.abs(share) < 0.1 ? '.1%' : '.0%')(Math.abs(share));
const RIVALS = {uniform: 'a blind guess', popularity: 'popularity alone', distance: 'distance alone'} as const;
/** A smaller gain is no reason to prefer a model, however sure it is. */
const WORTHWHILE = 0.01;

/** Whether the paper's model beats the best of the simpler ones, in a sentence. */
export function verdictOf(scores: Score[], gainOf: (before: ModelName, after: ModelName) => Gain | null): string {
  const [rival] = scores
    .filter(({name, perplexity}) => name in RIVALS && perplexity !== null)
    .sort((a, b) => a.perplexity! - b.perplexity!);
  const gain = gainOf(rival.name, 'paper');
  if (!gain) return 'The paper’s model cannot be judged here: the training moves give it no finite fit.';
  const compared = `its perplexity on unseen moves is ${percent(gain.value)} ${gain.value < 0 ? 'above' : 'below'} that of ${RIVALS[rival.name as keyof typeof RIVALS]}, the best simpler model`;
  if (gain.lower === null || gain.upper === null)
    return `Too little is held out to judge the paper’s model: ${compared}.`;
  if (gain.lower > 0 && gain.value >= WORTHWHILE) return `The paper’s model earns its keep on this data: ${compared}.`;
  if (gain.upper < WORTHWHILE || gain.lower > 0)
    return `The paper’s model does not earn its keep on this data: ${compared}.`;
  return `It is not clear that the paper’s model earns its keep on this data: ${compared}, which is within the noise.`;
}
