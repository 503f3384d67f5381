import {deviation, mean, rollups} from 'd3-array';
import type {PlacesData} from '../input/dataset.ts';
import {formatCount, plural} from '../input/wording.ts';
import {picked} from '../stats/vectors.ts';
import type {Column} from './fit.ts';
import type {Prepared} from './moves.ts';
import {meanRatings} from './places.ts';

/** Something about a destination that may join distance and popularity in x(r,s). */
export interface Factor {
  name: string;
  columns: (Column & {/** What one unit of it is, in words. */ unit: string})[];
  warnings: string[];
}

export const INTEREST_FACTOR = 'search interest';
const MOST_CATEGORIES = 8;

/** The factors that the data offers, by name; each is made when asked for. */
export function offeredFactors(data: PlacesData, prepared: Prepared): Map<string, () => Factor> {
  const {categories, numbers, rating} = data.pois;
  const {leaders, travel} = prepared;
  const offered = new Map<string, () => Factor>();
  if (rating || (data.kind === 'visits' && data.rating)) {
    offered.set('rating', () => numericFactor('rating', meanRatings(data, prepared)!));
  }
  if (categories) {
    const merged = () => Array.from(leaders, poi => categories[poi]);
    offered.set('category', () => categoryFactor(merged(), travel.popularity));
  }
  for (const {name: header, values} of numbers) {
    const name = offered.has(header) || header === INTEREST_FACTOR ? `${header} (column)` : header;
    const merged = () => picked(values, leaders);
    offered.set(name, () => numericFactor(name, merged()));
  }
  return offered;
}

/** Standardised over the POIs, with the mean in place of a missing value. */
export function numericFactor(name: string, given: Float64Array): Factor {
  const centre = mean(given) ?? 0;
  const spread = deviation(given) ?? 0;
  const varies = spread > 1e-9 * Math.abs(centre);
  const values = given.map(value => (varies && !Number.isNaN(value) ? (value - centre) / spread : 0));
  const missing = given.filter(Number.isNaN).length;
  const warning = `“${name}” is missing for ${formatCount(missing)} of ${plural(given.length, 'POI')}, which count as average.`;
  const unit = `one standard deviation (${Number(spread.toPrecision(3))}) more`;
  return {name, columns: [{name, values, unit}], warnings: missing ? [warning] : []};
}

/** The most visited categories each get a column, against the first of them; the rest share one. */
function categoryFactor(categories: string[], popularity: Float64Array): Factor {
  const visits = (pois: number[]) => pois.reduce((sum, poi) => sum + popularity[poi], 0);
  const ranked = rollups(categories.keys(), visits, poi => categories[poi])
    .filter(([category]) => category)
    .sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
  const named = ranked.slice(0, MOST_CATEGORIES).map(([category]) => category);
  const column = (name: string, holds: (category: string) => boolean) => ({
    name,
    values: Float64Array.from(categories, category => Number(holds(category))),
    unit: `against “${named[0] ?? ''}”`,
  });
  const columns = named.slice(1).map(name => column(`category: ${name}`, category => category === name));
  const rest = column('other categories', category => !named.includes(category));
  if (rest.values.includes(1)) columns.push(rest);
  const missing = categories.filter(category => !category).length;
  const warning = `“category” is missing for ${formatCount(missing)} of ${plural(categories.length, 'POI')}, which count among the other categories.`;
  return {
    name: 'category',
    columns: columns.length > 0 ? columns : [{...rest, name: 'category'}],
    warnings: missing ? [warning] : [],
  };
}
