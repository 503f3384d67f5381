import {sum} from 'd3-array';
import type {Dataset} from './dataset.ts';
import {plural} from './wording.ts';

/** The size of a data set in a few words. */
export function summarize(data: Dataset): string {
  switch (data.kind) {
    case 'visits':
      return `${plural(data.poi.length, 'visit')} · ${plural(data.pois.ids.length, 'POI')}`;
    case 'moves':
      return `${plural(Math.round(sum(data.count)), 'move')} · ${plural(data.pois.ids.length, 'POI')}`;
    case 'events':
      return (
        plural(data.time.length, 'search', 'searches') +
        (data.users ? ` · ${plural(data.users.ids.length, 'user')}` : '')
      );
    case 'counts':
      return `${plural(data.time.length, 'time')} · ${plural(data.series.length, 'series', 'series')}`;
  }
}
