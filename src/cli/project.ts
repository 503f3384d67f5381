import {readFileSync, statSync} from 'node:fs';
import type {Command} from 'commander';
import * as v from 'valibot';
import {isProject, type WorkspaceName} from '../input/project.ts';
import {PICKS} from '../output/projectPicks.ts';
import {openFile} from './files.ts';

/** If a command's file is a project, its data, picks and settings become the command's options. Typed flags win. */
export async function applyProject(command: Command, workspace: WorkspaceName) {
  const paths = command.args;
  const path = paths[(await Promise.all(paths.map(isProjectAt))).indexOf(true)];
  if (!path) return;
  if (paths.length > 1) throw new Error(`${path} is a whole project. Name it by itself.`);
  const {readProject} = await import('../input/projectReader.ts');
  const saved = (await readProject(new File([readFileSync(path)], path)))[workspace];
  if (!saved) throw new Error(`${path} holds no data for meguri ${command.name()}.`);
  if (saved.source.kind === 'sample') throw new Error(`${path} holds a sample, which opens only in the page.`);

  for (const option of command.options) {
    const key = option.attributeName();
    if (!Object.hasOwn(saved.settings, key) || command.getOptionValueSource(key) === 'cli') continue;
    const value = saved.settings[key];
    command.setOptionValue(key, option.parseArg ? option.parseArg(String(value), undefined) : value);
  }
  const {success, output} = v.safeParse(v.partial(PICKS[workspace]), saved.picks);
  if (!success) throw new Error(`${path} is a damaged project: its picks cannot be read.`);
  command.setOptionValue('picks', output);
  command.setOptionValue('source', saved.source);
}

/** A pipe can be read only once, and what is no file at all is reported where files are opened. */
const isProjectAt = async (path: string) =>
  statSync(path, {throwIfNoEntry: false})?.isFile() && isProject(openFile(path));
