import {formatCount} from '../input/wording.ts';
import type {Analysis} from '../search/analysis.ts';
import {interestsOf} from '../search/log/interests.ts';
import {findRising, usersYetToSearch} from '../search/log/rising.ts';
import {traitsOf} from '../search/log/users.ts';
import {type Query, titleOf} from '../search/subject.ts';
import {formatTime} from '../search/time/zone.ts';
import {toCsv} from './csv.ts';

/** Every interest of each of the query's subjects. */
export function interestsCsv(analysis: Analysis, query: Query): string {
  const selection = analysis.select(query);
  const zone = analysis.zone(query);
  const rows = query.subjects.flatMap(subject =>
    interestsOf(selection, selection.resolve(subject, query.topUsers).rows, query).ranked.map((interest, rank) => [
      subject.name || titleOf(subject),
      subject.kind,
      rank + 1,
      interest.name,
      interest.searches,
      interest.gap / 1000,
      interest.span / 1000,
      formatTime(zone, interest.first),
      formatTime(zone, interest.last),
      interest.strength,
      interest.keywords.map(({keyword}) => keyword).join(' | '),
    ]),
  );
  return toCsv(
    'series,kind,rank,interest,searches,median_gap_seconds,span_seconds,first,last,strength,keywords'.split(','),
    rows,
  );
}

/** Every user's traits, the busiest first. */
export function usersCsv(analysis: Analysis, query: Query): string {
  return toCsv(
    ['user', 'searches', 'median_gap_seconds', 'span_seconds', 'sign_of_a_robot'],
    traitsOf(analysis.select(query)).map(({user, searches, gap, span, robot}) => [
      user,
      searches,
      gap / 1000,
      span / 1000,
      robot,
    ]),
  );
}

/** Excel opens no more rows than this. */
const MOST_ROWS = 2 ** 20 - 1;

/** A row for each rising keyword, or for those in `only`, and each user who has yet to search for it. */
export function risingCsv(analysis: Analysis, query: Query, only?: string[]): string {
  const selection = analysis.select(query);
  const rising = findRising(selection, query.recent).keywords;
  const keywords =
    only?.map(name => {
      const found = rising.find(({keyword}) => keyword === name);
      if (!found) throw new RangeError(`“${name}” is not among the rising keywords.`);
      return found;
    }) ?? rising;
  const size = keywords.reduce((total, {notYet}) => total + notYet, 0);
  if (size > MOST_ROWS && keywords.length > 1) {
    throw new RangeError(
      `The list would have ${formatCount(size)} rows, more than a spreadsheet opens. Export one keyword at a time, such as “${keywords[0].keyword}” (--keyword).`,
    );
  }
  const rows = keywords.flatMap(({keyword, recent, expected, notYet}) =>
    (notYet ? usersYetToSearch(selection, keyword) : [null]).map(user => [keyword, recent, expected, user]),
  );
  return toCsv(['keyword', 'recent', 'expected', 'user_yet_to_search'], rows);
}
