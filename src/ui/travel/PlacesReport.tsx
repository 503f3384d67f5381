import {format} from 'd3-format';
import {formatCount, plural} from '../../input/wording.ts';
import type {Block} from '../../output/report.ts';
import {type SettingRow, settingRows} from '../../output/reportAppendix.ts';
import {MODEL_SETTINGS} from '../../travel/settings.ts';
import {Table} from '../controls/Table.tsx';
import {mapsPicture} from '../map/picture.ts';
import {dataUrlOf} from '../report/blocks.ts';
import {Report} from '../report/Report.tsx';
import {FitCharts} from './charts/FitCharts.tsx';
import {PruningCharts} from './charts/PruningCharts.tsx';
import {Compare} from './compare/Compare.tsx';
import {DataCharts} from './describe/DataCharts.tsx';
import {PowerLaws} from './describe/PowerLaws.tsx';
import {Coefficients} from './factors/Coefficients.tsx';
import {formatScore} from './format.ts';
import {DIFFERENCE, lensName, readLens} from './lens.ts';
import {mapsOf} from './maps/layout.ts';
import {FitSummary} from './rail/FitSummary.tsx';
import {type Scope, useScope} from './scope.ts';
import {RangeNote, useRankRange} from './validation/rankRanges.tsx';
import {useJobValue} from './validation/useJob.ts';
import {Findings} from './validation/Validation.tsx';
import {Effects} from './whatIf/Effects.tsx';

const LISTED = 20;

async function mapBlocks(scope: Scope): Promise<Block[]> {
  const {camera, k} = scope;
  if (!camera.state.getState().surfaces.length) return [{kind: 'text', text: 'The browser could not draw the maps.'}];
  const source = await dataUrlOf(await mapsPicture(camera, {k, shift: mapsOf(scope).includes(DIFFERENCE)}));
  return [{kind: 'picture', source, title: 'Maps', caption: `The top ${plural(k, 'POI')} of each ranking.`}];
}

function settingsOf({question, k}: Scope): SettingRow[] {
  const rows = settingRows(MODEL_SETTINGS, question);
  const described = Object.values(MODEL_SETTINGS).map(({help}, i): SettingRow => [
    `${rows[i][0]}: ${help}`,
    rows[i][1],
  ]);
  return [
    ...described,
    ['k: how many POIs are shown', String(k)],
    ['Further factors', question.factors.join(', ') || 'None'],
  ];
}

function Model() {
  const {places, outcome} = useScope();
  const {moves, logLikelihood, warnings} = outcome.fit;
  return (
    <>
      <FitSummary />
      <p>
        Fitted to {plural(moves, 'move')} among {plural(places.ids.length, 'merged POI')}
        {logLikelihood !== null && `, with a log-likelihood of ${format(',.1f')(logLikelihood)}`}. ± is one standard
        error.
      </p>
      {warnings.map(warning => (
        <p key={warning} className="warning">
          {warning}
        </p>
      ))}
      <Coefficients />
    </>
  );
}

function TopLists() {
  const {rankings, places, regions, k} = useScope();
  const rangeOf = useRankRange();
  return Object.entries(rankings).map(
    ([lens, ranking]) =>
      ranking && (
        <section key={lens}>
          <h3>Top POIs by {lensName(lens, 'words')}</h3>
          <Table
            label={lensName(lens)}
            rows={[...ranking.order.subarray(0, Math.min(k, LISTED))]}
            columns={[
              {head: 'Rank', cell: poi => formatCount(ranking.ranks[poi])},
              rangeOf(lens) !== null && {head: 'Range', cell: rangeOf(lens)!},
              {head: 'Name', cell: poi => places.names[poi]},
              {head: 'Region', cell: poi => regions?.[poi]},
              {head: 'Score', number: true, cell: poi => formatScore[readLens(lens).ranking](ranking.scores[poi])},
            ]}
          />
        </section>
      ),
  );
}

function Scenario() {
  const {places, scenario} = useScope();
  const nameOf = (id: string) => places.names[places.ids.indexOf(id)] ?? id;
  const changes = [
    ...scenario.changed.map(
      ({id, popularity}) => `${nameOf(id)} ${popularity ? `has popularity ${popularity}` : 'is closed'}`,
    ),
    ...scenario.added.map(
      ({lat, lon, popularity}, i) =>
        `New POI ${i + 1} opens at ${lat.toFixed(4)}, ${lon.toFixed(4)} with popularity ${popularity}`,
    ),
  ];
  return (
    <>
      <h2>What if</h2>
      <p>{changes.join('. ')}. This is the model’s projection with θ held, not an observation.</p>
      <Effects />
    </>
  );
}

export function PlacesReport({onDone}: {onDone: () => void}) {
  const scope = useScope();
  const {opened, pending, projected} = scope;
  const evaluation = useJobValue('evaluate');
  return (
    <Report
      workspace="places"
      {...{opened, pending, onDone}}
      opening={() => mapBlocks(scope)}
      settings={settingsOf(scope)}
    >
      <Model />
      <h2>Rankings</h2>
      <TopLists />
      <RangeNote />
      <Compare />
      {projected && <Scenario />}
      {evaluation && (
        <>
          <h2>Validation</h2>
          <Findings evaluation={evaluation} />
        </>
      )}
      <h2>Fit by τ</h2>
      <FitCharts />
      <h2>Pruning</h2>
      <PruningCharts />
      <h2>The data</h2>
      <DataCharts opened={opened} />
      <h2>Power laws</h2>
      <PowerLaws opened={opened} />
    </Report>
  );
}
