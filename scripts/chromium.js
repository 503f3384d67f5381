import {chromium} from '@playwright/test';
import {execSync} from 'node:child_process';
import {existsSync} from 'node:fs';
import {delimiter, join} from 'node:path';

function find() {
  const onPath = ['chromium', 'chromium-browser', 'google-chrome'].flatMap(name =>
    (process.env.PATH ?? '').split(delimiter).map(folder => join(folder, name)),
  );
  return [process.env.CHROMIUM_PATH, chromium.executablePath(), ...onPath].find(path => path && existsSync(path));
}

function install() {
  const asDebianRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const commands = [
    ...(asDebianRoot ? ['apt-get update && apt-get install -y chromium fonts-noto-cjk'] : []),
    'npx playwright install chromium',
  ];
  execSync(commands.map(command => `(${command})`).join(' || '), {stdio: 'inherit'});
  return find();
}

/** How tests and benchmarks start Chromium, installing it if need be. Maps are drawn in software. */
export const launchOptions = {
  executablePath: find() ?? install(),
  args: [
    '--use-angle=swiftshader',
    '--enable-unsafe-swiftshader',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
  ],
};
