#!/usr/bin/env node
import {Command} from 'commander';
import {version} from '../../package.json';
import {parseSetting} from '../settings/setting.ts';
import {applyProject} from './project.ts';
import {evaluate} from './evaluate.ts';
import {rank} from './rank.ts';
import {serve} from './serve.ts';
import {track} from './track.ts';

const PORT = {
  type: 'integer',
  label: 'The port',
  help: 'the port to serve on',
  default: 0,
  min: 0,
  max: 65535,
} as const;

const program = new Command('meguri')
  .description('With no command, serves the Meguri page on this computer and prints its address.')
  .version(version)
  .addCommand(rank)
  .addCommand(evaluate)
  .addCommand(track)
  .hook('preAction', (_, command) => applyProject(command, command === track ? 'searches' : 'places'))
  .option('--port <integer>', PORT.help, text => parseSetting(PORT, text))
  .action(async ({port}: {port?: number}) => {
    console.log(await serve(new URL(/* @vite-ignore */ '../site/', import.meta.url), port));
  });

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

program.parseAsync().catch((error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  console.error(`meguri: ${error.message}`);
  process.exitCode = 1;
});
