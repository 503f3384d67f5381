import {quantile} from 'd3-array';
import type {Ranking} from '../../../stats/ranking.ts';
import type {Link, Profile} from '../../../travel/profile.ts';
import type {MapArc, MapPoint} from '../../map/marks.ts';
import {rankColor, rankRadius, shiftColor} from '../../map/scales.ts';
import type {Places} from '../client.ts';
import type {Difference} from '../compare/difference.ts';
import {poiAt, type Results} from '../scope.ts';

const LABELLED = 8;

export const spotOf = ({lat, lon}: Places, poi: number) => ({lat: lat[poi], lon: lon[poi]});

export function rankPoints(places: Places, {order}: Ranking, k: number, dark: boolean): MapPoint[] {
  return Array.from(order.subarray(0, k), (poi, i) => ({
    poi,
    ...spotOf(places, poi),
    color: rankColor(i + 1, k, dark),
    radius: rankRadius(i + 1, k),
    label: i < LABELLED ? places.names[poi] : undefined,
  }));
}

/** The greatest moves draw on top. Colour is full at all but the greatest tenth, or a change by half. */
export function shiftPoints(
  results: Pick<Results, 'places' | 'scenario'>,
  {pois, shift}: Difference,
  dark: boolean,
): MapPoint[] {
  const size = (poi: number) => Math.abs(shift(poi));
  const full = Math.max(Math.log(1.5), quantile(pois, 0.9, size) ?? 0);
  return pois
    .toSorted((a, b) => size(b) - size(a))
    .map((poi, i) => {
      const {name, lat, lon} = poiAt(results, poi)!;
      const share = Math.max(-1, Math.min(1, shift(poi) / full));
      const label = i < LABELLED && share !== 0 ? name : undefined;
      return {poi, lat, lon, label, color: shiftColor(share, dark), radius: 3 + 4 * Math.abs(share)};
    });
}

export function linkArcs(places: Places, links: Link[]): MapArc[] {
  return links.map(({from, to, flow}) => ({
    kind: 'network',
    from: spotOf(places, from),
    to: spotOf(places, to),
    weight: flow / links[0].flow,
  }));
}

/** The model's arcs vanish as μ prunes them; observed moves are facts, and stay. */
export function profileArcs(places: Places, {poi, next, departures}: Profile, mu: number): MapArc[] {
  const shares = next.flatMap(stop => [
    {kind: 'observed' as const, to: stop.poi, share: stop.observed / (departures || 1)},
    {kind: 'model' as const, to: stop.poi, share: stop.probability ?? 0},
  ]);
  const greatest = Math.max(...shares.map(({share}) => share));
  return shares
    .filter(({kind, share}) => share > 0 && (kind === 'observed' || share >= mu))
    .map(({kind, to, share}) => ({kind, from: spotOf(places, poi), to: spotOf(places, to), weight: share / greatest}));
}
