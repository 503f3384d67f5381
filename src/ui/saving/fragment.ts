import * as v from 'valibot';
import {type SavedView, WORKSPACE_NAMES, type WorkspaceName} from '../../input/project.ts';
import {type Sample, SampleSchema} from '../../input/source.ts';
import {SAMPLES} from '../../samples/catalog.ts';

/** All that a URL says. Nothing in it comes from a user's file. */
export interface Link {
  workspace: WorkspaceName;
  sample: Sample | null;
  /** Only those that differ from their defaults; with a sample, also `picks`. */
  settings: SavedView['settings'];
}

/** `#places/japan/1?tau=5`: the workspace, a sample and its seed, and the settings. */
export function fragmentOf({workspace, sample, settings}: Link): string {
  const query = new URLSearchParams(Object.entries(settings).map(([key, value]) => [key, String(value)])).toString();
  return `#${workspace}${sample ? `/${sample.name}/${sample.seed}` : ''}${query && `?${query}`}`;
}

/** Null for a fragment that is no link of Meguri's. An empty one is the first screen. */
export function parseFragment(fragment: string): Link | null {
  const [path, query] = fragment.slice(1).split('?');
  const [first, name, seed = '1'] = path.split('/');
  const workspace = WORKSPACE_NAMES.find(known => known === (first || 'places'));
  const sample = {kind: 'sample', name, seed: Number(seed)};
  const settings = Object.fromEntries(new URLSearchParams(query));
  if (workspace && !name) return {workspace, sample: null, settings};
  return v.is(SampleSchema, sample) && SAMPLES[sample.name].workspace === workspace
    ? {workspace, sample, settings}
    : null;
}
