import QuickLRU from 'quick-lru';
import type {SearchesData} from '../input/dataset.ts';
import {remembered} from '../stats/memo.ts';
import {LogIndex, type Member, type Selection} from './log/selection.ts';
import type {Fit} from './model/fit.ts';
import {type Rhythm, rhythmOf} from './rhythm.ts';
import {FILTER_SETTINGS, MODEL_SETTINGS} from './settings.ts';
import {EVERYONE, type Query, type Subject, titleOf} from './subject.ts';
import {type Bins, countEvents, type Counts, makeBins, sumRows, type Timing, timingOf} from './time/bins.ts';
import {resolveZone} from './time/resolveZone.ts';
import {HOUR, widthName} from './time/units.ts';
import type {Zone} from './time/zone.ts';
import {checkEffort, type Track, trackCounts} from './track.ts';
import {portion, type Work} from './work.ts';

export interface Series extends Track {
  subject: Subject;
  title: string;
  /** The users who make up a virtual user. */
  members: Member[] | null;
}

export interface Tracked {
  bins: Bins;
  series: Series[];
}

const FIT_KEYS = 'bin zone dropStrays excluded separated grouping topUsers model noise cycle'.split(
  ' ',
) as (keyof Query)[];
const FILTER_KEYS = Object.keys({...MODEL_SETTINGS, ...FILTER_SETTINGS}) as (keyof Query)[];

/** One data set and what has been worked out from it. A series is binned and filtered only when asked for. */
export class Analysis {
  readonly timing: Timing;
  private readonly index: LogIndex | null;
  private readonly binnings = new QuickLRU<string, Bins>({maxSize: 3});
  private readonly fits = new QuickLRU<string, Fit | undefined>({maxSize: 16});
  private readonly tracks = new QuickLRU<string, Track>({maxSize: 16});

  constructor(readonly data: SearchesData) {
    this.timing = timingOf(data);
    this.index = data.kind === 'events' ? new LogIndex(data, this.timing.extent) : null;
  }

  /** Every column of a table, or all the searches of a log. */
  get wholeSubjects(): Subject[] {
    return this.data.kind === 'counts' ? this.data.series.map(({name}) => ({kind: 'column', name})) : [EVERYONE];
  }

  /** What naming a keyword asks for: its virtual user where the data has users. */
  get keywordKind(): Subject['kind'] {
    return this.data.kind === 'counts' ? 'column' : this.data.users ? 'virtual' : 'keyword';
  }

  /** A mistyped id would otherwise leave no one out, and say nothing. */
  checkPicks(query: Query) {
    for (const name of query.excluded) this.select(query).resolve({kind: 'user', name}, 0);
    for (const keyword of query.separated) {
      if (!this.select(query).column('keywords').ids.includes(keyword))
        throw new RangeError(`No search in this log is spelt “${keyword}”.`);
    }
  }

  select(query: Query): Selection {
    if (!this.index) throw new RangeError('This needs a log of single searches, and the file is a table of counts.');
    return this.index.select(query);
  }

  zone({zone}: Query): Zone {
    return resolveZone(this.data.clock, zone, this.timing.extent.first, this.timing.extent.last);
  }

  bins({bin, zone, dropStrays}: Query): Bins {
    return remembered(this.binnings, [bin, zone, dropStrays], () =>
      makeBins(this.data, this.timing, {bin, zone, dropStrays}),
    );
  }

  counts(query: Query, subject: Subject): {counts: Counts; members: Member[] | null} {
    const {data} = this;
    const bins = this.bins(query);
    if (data.kind === 'events') {
      const {rows, members} = this.select(query).resolve(subject, query.topUsers);
      const counts = countEvents(bins, data.time, rows);
      // The paper takes a log's counts as they are.
      return {counts: query.model === 'paper' ? {...counts, exposure: null} : counts, members};
    }
    if (subject.kind === 'user') throw new RangeError('A table of counts has no users.');
    const column = data.series.find(({name}) => name === subject.name);
    if (!column) {
      const names = data.series.map(({name}) => `“${name}”`).join(', ');
      throw new RangeError(`This table has no column “${subject.name}”. It has ${names}.`);
    }
    // Only whole numbers can be counts of events.
    const isIndex = column.isIndex || column.values.some(value => value % 1);
    return {counts: sumRows(bins, data.time, this.timing.step, column.values, isIndex), members: null};
  }

  *track(query: Query): Work<Tracked> {
    const {subjects} = query;
    const bins = this.bins(query);
    checkEffort(bins, query);
    const series: Series[] = [];
    for (const [i, subject] of subjects.entries()) {
      const {counts, members} = this.counts(query, subject);
      const fitKey = JSON.stringify([subject, FIT_KEYS.map(name => query[name])]);
      const key = JSON.stringify([fitKey, FILTER_KEYS.map(name => query[name])]);
      let track = this.tracks.get(key);
      if (!track) {
        const work = trackCounts(counts, bins, query, this.fits.get(fitKey));
        const done = yield* portion(work, i / subjects.length, (i + 1) / subjects.length);
        this.fits.set(fitKey, done.fit);
        this.tracks.set(key, (track = done.track));
      }
      series.push({...track, subject, title: titleOf(subject), members});
    }
    return {bins, series};
  }

  /** Always from hourly bins, whatever the width that is filtered. */
  rhythm(query: Query, subject: Subject): Rhythm & {isIndex: boolean} {
    const {step} = this.timing;
    if (step > HOUR)
      throw new RangeError(`The file’s times are one per ${widthName(step)}, so they do not tell the hour.`);
    const hourly: Query = {...query, bin: '1h', model: 'counts'};
    const {counts} = this.counts(hourly, subject);
    return {...rhythmOf(counts, this.bins(hourly)), isIndex: counts.isIndex};
  }
}
