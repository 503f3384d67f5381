import {cumsum} from 'd3-array';
import {randomNormal} from 'd3-random';
import type {VisitLog} from '../input/dataset.ts';
import {DAY, HOUR} from '../search/time/units.ts';
import {type Random, seededRandom} from '../stats/random.ts';
import {type District, drawFrom, kmBetween, type Place, simulateDistricts} from './japanPlaces.ts';

const USERS = 52_355;
const VISITS = 441_087;
const MOST_VISITS = 900;
const DISTANCE_DECAY = 0.85;
/** The powers of a place's appeal that a newcomer and a seasoned traveller go by. */
const TASTES = [1.05, 0.55];
const RETURNS = 0.05;
const [START, END] = [Date.UTC(2008, 0), Date.UTC(2016, 0)];

/** Draws a district, then a place in it, so that no step looks at every place. */
function traveller(districts: District[], taste: number, decay: Float64Array[], random: Random) {
  const within = districts.map(({places}) => cumsum(places, ({appeal}) => appeal ** taste));
  const pulls = within.map(totals => totals.at(-1)!);
  const anywhere = cumsum(pulls);
  const onward = decay.map(row => cumsum(row.map((share, to) => share * pulls[to])));
  return (from: Stop | undefined): Stop => {
    const district = drawFrom(from ? onward[from.district] : anywhere, random);
    const draw = () => districts[district].places[drawFrom(within[district], random)];
    let place = draw();
    // Distance counts within a district too: of two candidates, the nearer is the likelier.
    if (district === from?.district) {
      const other = draw();
      const odds = (kmBetween(from.place, place) / kmBetween(from.place, other)) ** DISTANCE_DECAY;
      if (place === from.place || (other !== from.place && random() * (1 + odds) > 1)) place = other;
    }
    return {district, place};
  };
}

interface Stop {
  district: number;
  place: Place;
}

/** Heavy-tailed, and adding up to the paper's total. */
function visitsPerUser(random: Random): Int32Array {
  const keenness = Float64Array.from({length: USERS}, () =>
    Math.min(MOST_VISITS, Math.max(0, 7.4 * (1 - random()) ** -0.53 - 8)),
  );
  const totals = cumsum(keenness);
  const upTo = (user: number) => (user < 0 ? 0 : Math.round((totals[user] / totals.at(-1)!) * (VISITS - USERS)));
  return Int32Array.from(keenness, (_, user) => 1 + upTo(user) - upTo(user - 1));
}

/** Trips of a few stops each, and more of them every year. */
function timesOfVisits(count: number, random: Random): Float64Array {
  const times = new Float64Array(count);
  for (let i = 0; i < count; i++) {
    if (i && random() < 0.7 && times[i - 1] < END - DAY) times[i] = times[i - 1] + Math.round(1 + 5 * random()) * HOUR;
    else {
      const share = Math.log1p(random() * Math.expm1(2.8)) / 2.8;
      times[i] = START + Math.floor((share * (END - START)) / DAY) * DAY + 9 * HOUR;
    }
  }
  return times.sort();
}

/** Made-up travellers among real towns and landmarks, as many as in the paper's data. */
export function simulateJapan(seed: number): VisitLog {
  const random = seededRandom(seed);
  const normal = randomNormal.source(random)();
  const districts = simulateDistricts(random);
  const decay = districts.map(from =>
    new Float64Array(districts.length).map(
      (_, to) => (kmBetween(from, districts[to]) + from.spread) ** -DISTANCE_DECAY,
    ),
  );
  const [newcomer, seasoned] = TASTES.map(taste => traveller(districts, taste, decay, random));

  const [user, poi] = [new Int32Array(VISITS), new Int32Array(VISITS)];
  const [time, rating] = [new Float64Array(VISITS), new Float32Array(VISITS)];
  const visited = new Map<Place, number>();
  let row = 0;
  visitsPerUser(random).forEach((count, who) => {
    const experience = count / (count + 30);
    const stops: Stop[] = [];
    time.set(timesOfVisits(count, random), row);
    for (let i = 0; i < count; i++, row++) {
      const returns = i > 1 && random() < RETURNS;
      const next = random() < experience ? seasoned : newcomer;
      stops.push(returns ? stops[Math.floor(random() * (i - 1))] : next(stops.at(-1)));
      const {place} = stops[i];
      if (!visited.has(place)) visited.set(place, visited.size);
      user[row] = who;
      poi[row] = visited.get(place)!;
      rating[row] = Math.max(1, Math.min(5, Math.round(place.quality + 0.85 * normal())));
    }
  });

  const places = [...visited.keys()];
  const pois = {
    ids: places.map((_, i) => `P${String(i + 1).padStart(5, '0')}`),
    names: places.map(({name}) => name),
    lat: Float64Array.from(places, ({lat}) => lat),
    lon: Float64Array.from(places, ({lon}) => lon),
    categories: places.map(({category}) => category),
    regions: null,
    rating: null,
    numbers: [],
  };
  return {kind: 'visits', pois, userCount: USERS, user, poi, time, dated: true, offsetMinutes: 0, rating};
}
