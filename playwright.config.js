import {defineConfig} from '@playwright/test';
import {launchOptions} from './scripts/chromium.js';

const port = process.env.PORT ?? '4317';

export default defineConfig({
  projects: [
    {name: 'page', testDir: 'e2e'},
    ...(process.env.REFERENCE_DATA ? [{name: 'reference', testDir: 'reference'}] : []),
  ],
  timeout: 120_000,
  expect: {timeout: 30_000},
  workers: 1,
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    launchOptions,
    viewport: {width: 1440, height: 900},
    timezoneId: 'America/Los_Angeles',
    serviceWorkers: 'block',
  },
  webServer: {command: `node dist/cli/meguri.js --port ${port}`, url: `http://127.0.0.1:${port}/`},
});
