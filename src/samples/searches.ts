import {range} from 'd3-array';
import {randomExponential, randomPoisson} from 'd3-random';
import type {SearchLog} from '../input/dataset.ts';
import {DAY, HOUR, MINUTE} from '../search/time/units.ts';
import {seededRandom} from '../stats/random.ts';
import {EXPERIMENT_KEYWORDS} from './searchesExperiment.ts';

const START = Date.parse('2025-11-12T00:00+09:00');
const DAYS = 5;

/** Each interest as the ways people type it, the commonest first. */
const TRAINS = [EXPERIMENT_KEYWORDS[0], EXPERIMENT_KEYWORDS[0], 'Train Times', 'train times today'];
const SPRINGS = [EXPERIMENT_KEYWORDS[1], EXPERIMENT_KEYWORDS[1], 'Hot Springs', 'hakone hot springs'];
const LUNCH = ['ラーメン', 'らーめん', 'ﾗｰﾒﾝ', 'ラーメン ランチ'];
const WEATHER = ['weather', 'weather tomorrow', 'ＷＥＡＴＨＥＲ'];
const HOTELS = ['kyoto hotel', 'hotel kyoto', 'cheap kyoto hotel'];
const CAMERAS = ['mirrorless camera', 'used mirrorless camera'];
const LEAVES = ['autumn leaves', 'autumn leaves forecast'];
const SNOW = ['first snow'];
const OTHERS = [
  'news',
  'exchange rate',
  'curry recipe',
  'football results',
  'cinema',
  'tokyo tower',
  'kiyomizu-dera',
  'parcel tracking',
];

/** Searches a day, spread around an hour. */
type Habit = [hour: number, spread: number, searches: number];
const ALL_DAY: Habit[] = [
  [8, 0.7, 3.6],
  [12.6, 0.6, 2.8],
  [22, 0.8, 4],
];
const EVENING: Habit[] = [[20.8, 1.3, 8]];

/** A simulated five-day log, shaped like the paper's experiment, with a robot and two rising keywords to find. */
export function simulateSearches(seed: number): SearchLog {
  const random = seededRandom(seed);
  const poisson = (mean: number) => randomPoisson.source(random)(mean)();
  const pause = randomExponential.source(random)(1 / (2 * MINUTE));
  const pick = <T>(choices: T[]) => choices[Math.floor(random() ** 1.5 * choices.length)];
  const around = (hour: number, spread: number) => (hour + (random() + random() + random() - 1.5) * 2 * spread) * HOUR;
  const rows: {user: string; keyword: string; time: number}[] = [];
  let people = 0;
  const newUser = () => `u${String(++people).padStart(3, '0')}`;
  const add = (user: string, keyword: string, at: number) => {
    if (at >= 0 && at < DAYS * DAY) rows.push({user, keyword, time: START + Math.floor(at / 1000) * 1000});
  };

  function addGroup(habits: Habit[], interestsOn: (day: number, hour: number) => string[][]) {
    for (const user of range(3).map(newUser)) {
      for (const day of range(DAYS)) {
        for (const [hour, spread, searches] of habits) {
          for (let left = poisson(searches); left > 0; left--) {
            add(user, pick(pick(interestsOn(day, hour))), day * DAY + around(hour, spread));
          }
        }
      }
    }
  }
  addGroup(ALL_DAY, (day, hour) =>
    hour < 10
      ? [TRAINS, WEATHER]
      : hour < 15
        ? [LUNCH, TRAINS]
        : [day < 2 ? CAMERAS : HOTELS, day < 2 ? CAMERAS : HOTELS, TRAINS],
  );
  addGroup(EVENING, day => (day < 3 ? [SPRINGS, SPRINGS, WEATHER] : [LEAVES, HOTELS, SPRINGS]));

  // Passers-by search in short sessions. Two keywords catch on among them towards the end.
  const everyday = [WEATHER, LUNCH, HOTELS, ...OTHERS.map(keyword => [keyword]), TRAINS, SPRINGS, CAMERAS];
  for (const user of range(400).map(newUser)) {
    const pace = 0.3 + 4 * random() ** 2;
    for (let sessions = 1 + poisson(1.5); sessions > 0; sessions--) {
      const day = Math.floor(random() * DAYS);
      const chance = random();
      const interest = chance < 0.02 * 1.8 ** day ? LEAVES : day === DAYS - 1 && chance > 0.88 ? SNOW : pick(everyday);
      let at = day * DAY + (around(15, 4.5) % DAY);
      for (let left = 1 + Math.min(2, poisson(0.7)); left > 0; left--, at += pace * pause())
        add(user, pick(interest), at);
    }
  }
  const robot = newUser();
  for (let at = 0; at < DAYS * DAY; at += 20 * MINUTE) add(robot, 'exchange rate', at);

  rows.sort((a, b) => a.time - b.time);
  const intern = (values: string[]) => {
    const ids = [...new Set(values)];
    return {ids, index: Int32Array.from(values, value => ids.indexOf(value))};
  };
  return {
    kind: 'events',
    clock: {zoned: true, offsetMinutes: 540},
    time: Float64Array.from(rows, ({time}) => time),
    users: intern(rows.map(({user}) => user)),
    keywords: intern(rows.map(({keyword}) => keyword)),
  };
}
