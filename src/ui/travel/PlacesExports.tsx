import {importWarnings} from '../../input/wording.ts';
import type {RankedFormat} from '../../output/rankings.ts';
import {ExportMenu} from '../app/ExportMenu.tsx';
import {download} from '../controls/download.ts';
import {mapsPicture} from '../map/picture.ts';
import {DIFFERENCE} from './lens.ts';
import {mapsOf} from './maps/layout.ts';
import {PlacesReport} from './PlacesReport.tsx';
import {useScope} from './scope.ts';

export function PlacesExports() {
  const scope = useScope();
  const {opened, call, question, camera, k} = scope;
  const {report} = opened;
  const warnings = report ? importWarnings(report) : [];
  const file = (format: RankedFormat, name: string) => async () =>
    download(name, await call(places => places.file(format, question, warnings)));
  const picture = () => mapsPicture(camera, {k, shift: mapsOf(scope).includes(DIFFERENCE)});
  const choices = [
    {label: 'Rankings (CSV)', hint: 'Every POI, for a spreadsheet', run: file('csv', 'rankings.csv')},
    {label: 'Rankings (GeoJSON)', hint: 'Every POI, for a GIS', run: file('geojson', 'rankings.geojson')},
    {label: 'Network (CSV)', hint: 'The links that μ keeps, for Gephi or igraph', run: file('edges', 'edges.csv')},
    {label: 'All results (JSON)', hint: 'The fit and the rankings', run: file('json', 'rankings.json')},
    {
      label: 'Maps (PNG)',
      hint: 'Side by side, as they are now',
      run: async () => download('maps.png', await picture()),
    },
  ];
  return <ExportMenu workspace="places" choices={choices} Report={PlacesReport} />;
}
