// Checks the built product against independently computed results: node reference/run.js DATA_FOLDER
import {spawnSync} from 'node:child_process';
import {existsSync} from 'node:fs';
import {resolve} from 'node:path';

const folder = process.argv[2];
if (!folder || !existsSync(resolve(folder, 'visits'))) {
  console.error('Name the folder of reference data, which holds visits/ and search/: npm run test:reference -- FOLDER');
  process.exit(2);
}
const {status} = spawnSync('npx playwright test --project reference', {
  shell: true,
  stdio: 'inherit',
  env: {...process.env, REFERENCE_DATA: resolve(folder)},
});
process.exit(status ?? 1);
