// Installs the locked dependencies when they are absent or out of date.
import {execSync} from 'node:child_process';
import {existsSync, readFileSync} from 'node:fs';

const packagesOf = path => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {});
const installed = packagesOf('node_modules/.package-lock.json');
const stale = Object.entries(packagesOf('package-lock.json')).some(
  ([path, {version, optional}]) => path && !optional && installed[path]?.version !== version,
);

if (stale) execSync('npm ci --ignore-scripts --include=dev', {stdio: 'inherit'});
