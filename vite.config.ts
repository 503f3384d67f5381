import react from '@vitejs/plugin-react';
import type {Plugin} from 'vite';
import {VitePWA} from 'vite-plugin-pwa';
import {defineConfig} from 'vitest/config';
import {assemblyscript} from './scripts/assemblyscript.js';

const STREETS = 'https://tiles.openfreemap.org';
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "worker-src 'self' blob:",
  `connect-src 'self' ${STREETS}`,
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

// A meta tag travels with the files to any static host. The dev server needs inline scripts, so it goes without.
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {tag: 'meta', attrs: {'http-equiv': 'Content-Security-Policy', content: POLICY}, injectTo: 'head-prepend'},
  ],
};

// Every file is cached at the first visit. A new version waits: see src/ui/saving/offline.ts.
const offline = VitePWA({
  registerType: 'prompt',
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: 'Meguri',
    short_name: 'Meguri',
    theme_color: '#ffffff',
    background_color: '#f7f6f3',
    icons: [192, 512].map(size => ({src: `icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png'})),
  },
  workbox: {
    globPatterns: ['**/*'],
    maximumFileSizeToCacheInBytes: 20e6,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
  },
});

// Compiling AssemblyScript is most of any build, which needs no warning.
const QUIET = {checks: {bundlerTimings: false}};

export default defineConfig(({isSsrBuild}) => ({
  base: './',
  plugins: [assemblyscript(), react(), contentSecurityPolicy, !isSsrBuild && offline],
  worker: {format: 'es', plugins: () => [assemblyscript()], rolldownOptions: QUIET},
  optimizeDeps: {entries: ['index.html', 'src/workers/*.worker.ts']},
  ssr: isSsrBuild ? {noExternal: true} : {},
  build: {
    outDir: isSsrBuild ? 'dist/cli' : 'dist/site',
    copyPublicDir: !isSsrBuild,
    target: 'es2023',
    assetsInlineLimit: 0,
    rolldownOptions: QUIET,
    chunkSizeWarningLimit: 1500,
    license: {fileName: 'licenses.md'},
  },
  test: {include: ['src/**/*.test.js'], env: {TZ: 'America/Los_Angeles'}, testTimeout: 60_000},
}));
