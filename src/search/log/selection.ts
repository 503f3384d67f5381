import {ascending} from 'd3-array';
import QuickLRU from 'quick-lru';
import type {SearchLog} from '../../input/dataset.ts';
import {indices} from '../../stats/groups.ts';
import {remembered} from '../../stats/memo.ts';
import type {Query, Subject} from '../subject.ts';
import type {Extent} from '../time/extent.ts';
import {Buckets} from './buckets.ts';
import {Topics} from './grouping.ts';

export interface Member {
  user: string;
  searches: number;
}

/** A log's indexes, each built when first needed. */
export class LogIndex {
  private topicsMade?: Topics;
  private readonly byTime: Int32Array;
  private readonly selections = new QuickLRU<string, Selection>({maxSize: 2});

  constructor(
    readonly log: SearchLog,
    private readonly extent: Extent,
  ) {
    const {time} = log;
    this.byTime = indices(time.length);
    if (time.some((value, row) => value < time[row - 1])) this.byTime.sort((a, b) => time[a] - time[b] || a - b);
  }

  get topics(): Topics {
    return (this.topicsMade ??= new Topics(this.log.keywords?.ids ?? []));
  }

  select({excluded, separated, grouping, dropStrays}: Query): Selection {
    const grouped = grouping !== 'none';
    return remembered(this.selections, [excluded, separated, grouped, dropStrays], () => {
      const {time, users} = this.log;
      const {first, last} = dropStrays ? this.extent.bulk : this.extent;
      const names = new Set(excluded);
      const out = Uint8Array.from(users?.ids ?? [], id => Number(names.has(id)));
      const rows = this.byTime.filter(
        row => time[row] >= first && time[row] <= last && !(users && out[users.index[row]]),
      );
      const apart = new Set(separated);
      return new Selection(this, rows, {first, last}, grouped ? keyword => apart.has(keyword) : null);
    });
  }
}

/** The rows in use, by time, once users and stray dates are left out. */
export class Selection {
  readonly log: SearchLog;
  private users?: Buckets;
  private grouped?: {topicOf: Int32Array; rowTopic: Int32Array; byTopic: Buckets};

  constructor(
    readonly index: LogIndex,
    readonly rows: Int32Array,
    readonly span: {first: number; last: number},
    /** Whether a keyword was taken out of its group; null where nothing is grouped. */
    readonly alone: ((keyword: string) => boolean) | null,
  ) {
    this.log = index.log;
  }

  column(name: 'users' | 'keywords') {
    const column = this.log[name];
    if (!column) throw new RangeError(`This log has no column of ${name}.`);
    return column;
  }

  get byUser(): Buckets {
    const {index, ids} = this.column('users');
    return (this.users ??= new Buckets(this.rows, index, ids.length));
  }

  get topics() {
    if (this.grouped) return this.grouped;
    const {index, ids} = this.column('keywords');
    const searches = new Int32Array(ids.length);
    for (const row of this.rows) searches[index[row]]++;
    const topicOf = this.alone ? this.index.topics.assign(searches, this.alone) : indices(ids.length);
    const rowTopic = index.map(keyword => topicOf[keyword]);
    return (this.grouped = {topicOf, rowTopic, byTopic: new Buckets(this.rows, rowTopic, ids.length)});
  }

  rowsOfKeyword(keyword: string): Int32Array {
    let found = this.column('keywords').ids.indexOf(keyword);
    if (found < 0 && this.alone) found = this.index.topics.find(keyword);
    if (found < 0) throw new RangeError(`No search in this log is for “${keyword}”.`);
    return this.topics.byTopic.get(this.topics.topicOf[found]);
  }

  /** The paper's virtual user: those who searched for the keyword most often, ties going by id. */
  private topSearchers(keyword: string, count: number): [user: number, searches: number][] {
    const {index, ids} = this.column('users');
    const searches = new Map<number, number>();
    for (const row of this.rowsOfKeyword(keyword)) searches.set(index[row], (searches.get(index[row]) ?? 0) + 1);
    return [...searches].sort((a, b) => b[1] - a[1] || ascending(ids[a[0]], ids[b[0]])).slice(0, count);
  }

  /** A subject's rows by time. For a virtual user they are all its members' searches, whatever the keyword. */
  resolve({kind, name}: Subject, topUsers: number): {rows: Int32Array; members: Member[] | null} {
    if (kind === 'everyone') return {rows: this.rows, members: null};
    if (kind === 'keyword') return {rows: this.rowsOfKeyword(name), members: null};
    if (kind === 'column') throw new RangeError(`A log has no column of counts named “${name}”.`);
    const {ids, index} = this.column('users');
    if (kind === 'user') {
      if (!ids.includes(name)) throw new RangeError(`This log has no user “${name}”.`);
      return {rows: this.byUser.get(ids.indexOf(name)), members: null};
    }
    const top = this.topSearchers(name, topUsers);
    const chosen = new Uint8Array(ids.length);
    for (const [user] of top) chosen[user] = 1;
    return {
      rows: this.rows.filter(row => chosen[index[row]]),
      members: top.map(([user, searches]) => ({user: ids[user], searches})),
    };
  }
}
