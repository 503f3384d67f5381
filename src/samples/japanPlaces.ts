import {bisectRight, cumsum} from 'd3-array';
import {randomNormal} from 'd3-random';
import japan from '../geography/basemap/detail/japan.data.json?raw';
import {parseChunk} from '../geography/chunks.ts';
import {indexRegions} from '../geography/regions.ts';
import type {Random} from '../stats/random.ts';
import {LANDMARKS} from './japanLandmarks.ts';

export interface Spot {
  lat: number;
  lon: number;
}

export interface Place extends Spot {
  name: string;
  category: string;
  appeal: number;
  /** The mean rating. */
  quality: number;
}

/** A town or a landmark, and the places around it. */
export interface District extends Spot {
  /** In km. */
  spread: number;
  places: Place[];
}

const SITES = 14_470;
/** Places within a few steps of another, as the shops of a station are. The merge absorbs them. */
const ANNEXES = 5_270;
const KM_PER_DEGREE = 111.2;
const CATEGORIES = [...new Set(LANDMARKS.map(([, , , category]) => category))];

/** Flat, which is near enough to steer made-up travellers within Japan. */
export const kmBetween = (a: Spot, b: Spot) =>
  KM_PER_DEGREE * Math.sqrt((a.lat - b.lat) ** 2 + (0.82 * (a.lon - b.lon)) ** 2);

/** An index, with chances in proportion to the steps of a running total. */
export const drawFrom = (totals: Float64Array, random: Random) => bisectRight(totals, random() * totals.at(-1)!);

export function simulateDistricts(random: Random): District[] {
  const {land, towns} = parseChunk(japan);
  const regionAt = indexRegions(land);
  const normal = randomNormal.source(random)();
  const townNear = (spot: Spot) => {
    const distances = towns.map(([, lon, lat]) => kmBetween(spot, {lat, lon}));
    return towns[distances.indexOf(Math.min(...distances))][0];
  };

  const districts = [
    ...LANDMARKS.map(([name, lat, lon, category], rank) => ({
      lat,
      lon,
      town: townNear({lat, lon}),
      spread: 2.5,
      size: 190 / (rank + 4) ** 0.35,
      places: [{name, lat, lon, category, appeal: 1500 / (rank + 4) ** 0.55, quality: 4.35 + 0.15 * normal()}],
    })),
    ...towns.map(([town, lon, lat, thousands]) => ({
      lat,
      lon,
      town,
      spread: 3 + thousands ** 0.2,
      size: 0.55 * thousands ** 0.72,
      places: [] as Place[],
    })),
  ];

  const named = new Map<string, number>();
  function addNear(district: (typeof districts)[number], centre: Spot, km: number): Place | null {
    const lat = Number((centre.lat + (km * normal()) / KM_PER_DEGREE).toFixed(5));
    const lon = Number((centre.lon + (km * normal()) / KM_PER_DEGREE / 0.82).toFixed(5));
    if (!regionAt([lon, lat])) return null;
    const category = CATEGORIES[Math.floor(random() * CATEGORIES.length)];
    const kind = `${district.town} ${category.split(' or ')[0].toLowerCase()}`;
    named.set(kind, (named.get(kind) ?? 0) + 1);
    // A Pareto tail, which ends below the landmarks.
    const appeal = (0.003 + 0.997 * random()) ** -0.72;
    const place = {name: `${kind} ${named.get(kind)}`, lat, lon, category, appeal, quality: 3.95 + 0.3 * normal()};
    district.places.push(place);
    return place;
  }

  const sizes = cumsum(districts, ({size}) => size);
  const sites: [(typeof districts)[number], Place][] = [];
  while (sites.length < SITES) {
    const district = districts[drawFrom(sizes, random)];
    const site = addNear(district, district, district.spread * (0.25 + 1.5 * random() ** 2));
    if (site) sites.push([district, site]);
  }
  for (let added = 0; added < ANNEXES;) if (addNear(...sites[Math.floor(random() * SITES)], 0.025)) added++;
  return districts.filter(({places}) => places.length);
}
