import {formatCount} from '../../input/wording.ts';
import {DAY, widthName} from './units.ts';
import {formatTime, type Zone} from './zone.ts';

const MOST_BINS = 600_000;

/** The first and last time of the data, and of its bulk: all but the few rows that lie far from the rest. */
export interface Extent {
  first: number;
  last: number;
  bulk: {first: number; last: number};
  strays: number;
}

/** A stray lies among the outer 1% of the rows, beyond a gap of over a month and of five times the span of the rest. */
export function extentOf(sorted: Float64Array): Extent {
  const end = sorted.length - 1;
  const few = sorted.length < 5 ? 0 : Math.ceil(sorted.length / 100);
  let low = few;
  let high = end - few;
  const far = Math.max(5 * (sorted[high] - sorted[low]), 31 * DAY);
  while (low > 0 && sorted[low] - sorted[low - 1] <= far) low--;
  while (high < end && sorted[high + 1] - sorted[high] <= far) high++;
  return {
    first: sorted[0],
    last: sorted[end],
    bulk: {first: sorted[low], last: sorted[high]},
    strays: low + end - high,
  };
}

export function describeStrays({first, last, bulk, strays}: Extent, zone: Zone): string {
  const date = (time: number) => formatTime(zone, time).split('T')[0];
  const stray = date(bulk.first - first > last - bulk.last ? first : last);
  const rows =
    strays === 1 ? `One row has a stray date, ${stray}` : `${strays} rows have stray dates, such as ${stray}`;
  return `${rows}, far from the rest (${date(bulk.first)} to ${date(bulk.last)})`;
}

/** Refuses a span before its bins are made. Strays are refused sooner, since their empty bins would swamp the fit. */
export function checkBinCount(extent: Extent, dropStrays: boolean, width: number, zone: Zone) {
  const {first, last} = dropStrays ? extent.bulk : extent;
  const bins = Math.ceil((last - first) / width);
  const made = `would make ${formatCount(bins)} bins, one per ${widthName(width)}`;
  if (extent.strays && !dropStrays && bins > 5000) {
    throw new RangeError(
      `${describeStrays(extent, zone)}, which ${made}. Correct the file, or leave out stray dates (--drop-strays).`,
    );
  }
  if (bins > MOST_BINS) {
    throw new RangeError(
      `The dates from ${formatTime(zone, first)} to ${formatTime(zone, last)} ${made}, and the limit is ${formatCount(MOST_BINS)}. Choose wider bins, or check the first and last date.`,
    );
  }
}
