import {ArrowRight, FolderOpen} from 'lucide-react';
import type {SampleName} from '../../input/source.ts';
import {SAMPLES} from '../../samples/catalog.ts';
import type {WorkspaceName} from '../app/workspaces.ts';
import {openSample} from './importing.ts';
import {pickFiles} from './picker.ts';
import {PlacesSketch, SearchesSketch} from './Sketches.tsx';
import styles from './Welcome.module.css';

const PAGES = {
  places: {
    headline: 'Which places draw people in?',
    standfirst:
      'Drop a log of visits. Meguri learns how distance and popularity steer each move, then maps the places three ways: by crowd, by pull, and by where journeys end up.',
    Sketch: PlacesSketch,
    caption: 'A quiet place among good neighbours can outrank a busy one that stands alone.',
    columns: ['user', 'poi', 'lat', 'lon', 'time'],
    rows: [
      ['u01', 'Kinkaku-ji', '35.0394', '135.7292', '2024-04-02 09:10'],
      ['u01', 'Ryōan-ji', '35.0345', '135.7183', '2024-04-02 11:40'],
      ['u02', 'Tōdai-ji', '34.6890', '135.8398', '2024-04-03 14:05'],
    ],
    forms:
      'A row for each visit; time, name, category, rating and region are optional. The positions may come in a second file. Trips, or totals by origin and destination, work too.',
    template: 'visits-template.csv',
  },
  searches: {
    headline: 'What are people looking for, and when?',
    standfirst:
      'Drop a log of searches. A particle filter follows the interest behind the noisy counts, and shows whose it is, at which hours, and how long it lasts.',
    Sketch: SearchesSketch,
    caption: 'Hourly counts are noisy. The filter finds the rhythm under them.',
    columns: ['user', 'keyword', 'time'],
    rows: [
      ['u01', 'night train', '2024-04-02 21:10'],
      ['u01', 'night train fares', '2024-04-02 21:14'],
      ['u02', 'cherry blossom', '2024-04-03 07:45'],
    ],
    forms:
      'A row for each search; user and keyword are optional. A table of times and counts works too, such as an export from Google Trends or Search Console.',
    template: 'searches-template.csv',
  },
};

export function Welcome({workspace}: {workspace: WorkspaceName}) {
  const {headline, standfirst, Sketch, caption, columns, rows, forms, template} = PAGES[workspace];
  const samples = Object.entries(SAMPLES).sort(
    ([, a], [, b]) => Number(b.workspace === workspace) - Number(a.workspace === workspace),
  );
  return (
    <div className={styles.page}>
      <div className={styles.opening}>
        <h2>{headline}</h2>
        <p className={styles.standfirst}>{standfirst}</p>
        <div className="row">
          <button className="primary" onClick={() => pickFiles()}>
            <FolderOpen />
            Choose files
          </button>
          <span>or drop them anywhere on this page.</span>
        </div>
        <p className="hint">
          CSV, TSV, gzip, xlsx, Parquet or a saved project. Nothing is uploaded: your data stays in this browser.
        </p>
      </div>
      <div className={styles.sketch}>
        <Sketch />
        <p className="hint">{caption}</p>
      </div>
      <section className={styles.samples}>
        <h3>Or start with a sample</h3>
        {samples.map(([name, {title, about}]) => (
          <div key={name}>
            <button aria-describedby={`about-${name}`} onClick={() => openSample(name as SampleName)}>
              {title}
              <ArrowRight />
            </button>
            <p id={`about-${name}`}>{about}</p>
          </div>
        ))}
      </section>
      <section className={styles.columns}>
        <h3>What a file needs</h3>
        <table aria-label="Expected columns">
          <thead>
            <tr>
              {columns.map(column => (
                <th key={column}>{column}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(cells => (
              <tr key={cells.join()}>
                {cells.map(cell => (
                  <td key={cell}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <p>
          {forms} Usual headers in English and Japanese are recognised.{' '}
          <a href={template} download>
            Download a template
          </a>
        </p>
      </section>
    </div>
  );
}
