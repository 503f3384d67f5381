import {type ImportReport, REASONS, type TableReport} from './report.ts';

const COUNTS = new Intl.NumberFormat('en-US');

export const formatCount = (count: number) => COUNTS.format(count);

export const plural = (count: number, noun: string, many = `${noun}s`) =>
  `${formatCount(count)} ${count === 1 ? noun : many}`;

/** A value from a file, short enough for a message. */
export const quote = (value: string) => `“${value.length > 60 ? `${value.slice(0, 60)}…` : value}”`;

export const someOf = (values: string[]) =>
  values.slice(0, 3).map(quote).join(', ') + (values.length > 3 ? ` and ${formatCount(values.length - 3)} more` : '');

export const describeColumns = ({columns}: TableReport) =>
  columns.map(({label, role}) => `${label} as ${role}`).join(', ');

/** A sentence for each reason that rows were dropped. */
export const describeDropped = ({tables}: Pick<ImportReport, 'tables'>) =>
  tables.flatMap(({name, rows, dropped}) =>
    dropped.map(({reason, count, examples: [{line, text}]}) => {
      const first = `${count > 1 ? 'The first is line' : 'Line'} ${line}: ${quote(text)}`;
      return `${name}: dropped ${formatCount(count)} of ${plural(rows, 'row')} with ${REASONS[reason]}. ${first}.`;
    }),
  );

export const importWarnings = (report: ImportReport) => [...describeDropped(report), ...report.warnings];
