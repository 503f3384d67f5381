import type {Band} from '../../search/filter/filter.ts';
import type {ModelSummary} from '../../search/track.ts';

/** An estimate, without the digits that its band would belie. */
export function describeLevel(value: number): string {
  if (Number.isNaN(value)) return '–';
  const rounded = Math.abs(value) < 100 ? Number(value.toFixed(Math.abs(value) < 1 ? 2 : 1)) + 0 : value;
  return rounded.toLocaleString('en', {maximumSignificantDigits: 3}).replace('-', '−');
}

export const describeBand = ({lower, upper}: Band, bin: number) =>
  `${describeLevel(lower[bin])} to ${describeLevel(upper[bin])}`;

const percent = (share: number) => `${(100 * share).toLocaleString('en', {maximumSignificantDigits: 2})}%`;

export function describeModel({name, noise, scatter, cycle}: ModelSummary): string {
  const size = name === 'paper' ? describeLevel : percent;
  const steps = `${noise.kind === 'cauchy' ? 'Cauchy' : 'Gaussian'} steps of ${size(noise.scale)}`;
  return [
    `${{paper: 'The paper’s', counts: 'Counts', index: 'Index'}[name]}: ${steps}`,
    noise.kind === 'mixture' && `jumps of ${size(noise.jumpScale)} in ${percent(noise.jumpShare)} of bins`,
    scatter !== null && `scatter of ${percent(scatter)}`,
    cycle && `a ${cycle} cycle`,
  ]
    .filter(Boolean)
    .join(', ');
}
