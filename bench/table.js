import {median} from 'd3-array';

export const duration = seconds =>
  seconds === undefined
    ? ''
    : seconds < 0.9995
      ? `${Math.round(seconds * 1000)} ms`
      : `${Number(seconds.toPrecision(seconds < 10 ? 2 : 3))} s`;

export const ratio = value => `${value.toFixed(1)}×`;

/** The median of each number over several rounds. */
export async function medians(rounds, measure) {
  const results = [];
  for (let round = 0; round < rounds; round++) results.push(await measure());
  return Object.fromEntries(Object.keys(results[0]).map(key => [key, median(results, result => result[key])]));
}

/** As Markdown, ready for the docs. */
export function printTable(title, head, rows) {
  const widths = head.map((_, j) => Math.max(3, ...[head, ...rows].map(row => (row[j] ?? '').length)));
  const line = row => `| ${widths.map((width, j) => (row[j] ?? '').padEnd(width)).join(' | ')} |`;
  console.log(
    ['', `## ${title}`, '', line(head), line(widths.map(width => '-'.repeat(width))), ...rows.map(line)].join('\n'),
  );
}
