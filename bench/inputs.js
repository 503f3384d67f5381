import {execFileSync, spawnSync} from 'node:child_process';
import {existsSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {gunzipSync, gzipSync} from 'node:zlib';
import {randomLcg} from 'd3-random';

const PYTHON = process.env.PYTHON ?? 'python3';
const LIBRARIES = 'numpy, scipy, pandas, openpyxl, pyarrow';
const WRITERS = {xlsx: 'to_excel', parquet: 'to_parquet'};

/** The peers, the reference data, and files made from a fresh seed when first asked for. */
export class Inputs {
  constructor(reference, folder, seed) {
    Object.assign(this, {reference, folder, seed});
    if (spawnSync(PYTHON, ['-c', 'import numpy, scipy, pandas']).status !== 0) {
      throw new Error(`The peers need a Python with ${LIBRARIES}. Name one in the variable PYTHON.`);
    }
  }

  /** A pinned BLAS core type would slow the peer. */
  python(...words) {
    const {OPENBLAS_CORETYPE: _type, OPENBLAS_L2_SIZE: _size, ...env} = process.env;
    return execFileSync(PYTHON, words.map(String), {env, encoding: 'utf8'});
  }

  tool = (name, ...words) => this.python(join(this.reference, 'tools', name), ...words);

  data = (...names) => join(this.reference, 'data', ...names);

  visitSet = name =>
    readdirSync(this.data('visits', name)).flatMap(file =>
      file.endsWith('.json') ? [] : this.data('visits', name, file),
    );

  made(name, write) {
    const path = join(this.folder, name);
    if (!existsSync(path)) write(path);
    return path;
  }

  paperScale = () =>
    this.made('paper-scale.csv', path =>
      writeFileSync(path, gunzipSync(readFileSync(this.visitSet('paper-scale')[0]))),
    );

  visits = (shape, scale) =>
    this.made(`${shape}-${scale}.csv`, path =>
      this.tool('make_visits.py', path, '--shape', shape, '--scale', scale, '--seed', this.seed),
    );

  converted = (scale, format) =>
    this.made(`japan-${scale}.${format}`, path => {
      const csv = this.visits('japan', scale);
      if (!(format in WRITERS)) return writeFileSync(path, gzipSync(readFileSync(csv)));
      this.python(
        '-c',
        `import sys, pandas; pandas.read_csv(sys.argv[1]).${WRITERS[format]}(sys.argv[2], index=False)`,
        csv,
        path,
      );
    });

  /** A simulated month of searches, with a tenth as many users, and keywords of very unequal weight. */
  searches = count =>
    this.made(`searches-${count}.csv`, path => {
      const random = randomLcg(this.seed / 1e4);
      const skewed = most => Math.floor(most * random() ** 3);
      const rows = Array.from({length: count}, (_, i) => {
        const time = new Date(Date.UTC(2025, 0, 1) + (i / count) * 30 * 864e5).toISOString().slice(0, 19);
        return `u${skewed(count / 10)},topic${skewed(count / 100)} word${skewed(5)},${time}`;
      });
      writeFileSync(path, `user,keyword,time\n${rows.join('\n')}\n`);
    });
}
