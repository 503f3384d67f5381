import {SHAPES} from '../input/mapping/roles.ts';
import {type ImportReport, isLargeLoss, REASONS} from '../input/report.ts';
import {formatCount, plural} from '../input/wording.ts';
import type {Setting, Settings} from '../settings/setting.ts';
import type {Block} from './report.ts';

const METHODS = {
  places:
    'Places within the merge radius were merged, and a move is two consecutive visits of one user, or comes from a table of moves. The probability of a move from r to s is proportional to d(r,s) to the power −θ1 times f(s) to the power θ2, where d is the geodesic distance and f the popularity, as in Yamagishi and Saito [1]. The parameters were fitted by maximum likelihood with a safeguarded Newton method. Places are ranked by popularity, by in-degree in the resulting probability network, and by PageRank after links of probability below μ are removed. Where search interest is a factor, it is a filtered level of searches, after Satoh [2].',
  searches:
    'Searches were counted in bins of time, and the level behind each series estimated with a particle filter, as in Satoh [2]. The top searchers of a keyword form one virtual user, all of whose searches are counted. The paper’s model is a random walk seen through uniform noise; the count model is a random walk in the log rate with negative binomial counts, or Gaussian errors for an index, its noise fitted by likelihood. Where few particles would survive a bin, the fully adapted step of the same model is taken. Bands hold the central 90% of the level’s distribution. The network of places of Yamagishi and Saito [1] is Meguri’s other analysis, and plays no part here.',
};

const PAPERS = [
  '[1] Yuki Yamagishi and Kazumi Saito. A Probability Network Construction of POIs Based on User Behavior Model.',
  '[2] Tetsu R. Satoh. Estimating Purposes of User’s Search Behaviour on the Internet by Particle Filters.',
];

export type SettingRow = [label: string, value: string];

function describeValue(setting: Setting, value: unknown): string {
  if (setting.type === 'choice') return setting.choices[String(value)];
  if (setting.type === 'switch') return value ? 'Yes' : 'No';
  return [String(value), 'unit' in setting && setting.unit].filter(Boolean).join(' ');
}

export const settingRows = (settings: Settings, values: object): SettingRow[] =>
  Object.entries(settings).map(([key, setting]) => [setting.label, describeValue(setting, Reflect.get(values, key))]);

/** Only counts: the import's examples and warnings quote rows and ids. */
function importBlocks(report: ImportReport | null): Block[] {
  if (!report) return [{kind: 'text', text: 'This data is simulated, so no file was read.'}];
  const used = `${formatCount(report.used)} of ${plural(report.rows, 'row')} were used.`;
  const row = (text: string, count: number) => [{text}, {text: formatCount(count), number: true}];
  const blocks: Block[] = [
    isLargeLoss(report)
      ? {kind: 'warning', text: `${used} So much is missing that the results may mislead.`}
      : {kind: 'text', text: used},
  ];
  for (const {name, shape, dropped, ...table} of report.tables) {
    if (!shape) continue;
    const rows = dropped.map(({reason, count}) => row(`Dropped, with ${REASONS[reason]}`, count));
    blocks.push({
      kind: 'table',
      caption: `${name}: ${SHAPES[shape]}`,
      head: [],
      rows: [row('Used', table.used), ...rows],
    });
  }
  if (report.warnings.length) {
    const text = `The import gave ${plural(report.warnings.length, 'warning')}. Warnings may quote the data, so they are only in Meguri’s import report.`;
    blocks.push({kind: 'warning', text});
  }
  return blocks;
}

/** What ends every report: the settings, the import summary and the methods. */
export function appendixOf(
  workspace: keyof typeof METHODS,
  settings: SettingRow[],
  report: ImportReport | null,
): Block[] {
  return [
    {kind: 'heading', text: 'Settings'},
    {kind: 'table', head: [], rows: settings.map(row => row.map(text => ({text})))},
    {kind: 'heading', text: 'Import summary'},
    ...importBlocks(report),
    {kind: 'heading', text: 'Methods'},
    ...[METHODS[workspace], ...PAPERS].map((text): Block => ({kind: 'text', text})),
  ];
}
