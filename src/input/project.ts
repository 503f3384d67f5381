import {type InputFile, readBytes, startsWith} from './formats/bytes.ts';
import type {Source} from './source.ts';

export const PROJECT_VERSION = 1;
export const PROJECT_EXTENSION = '.meguri';
export const MANIFEST = 'meguri.json';

export const WORKSPACE_NAMES = ['places', 'searches'] as const;
export type WorkspaceName = (typeof WORKSPACE_NAMES)[number];

export interface SavedView {
  /** Every setting, so that a later change of a default changes no saved result. */
  settings: Record<string, string | number | boolean>;
  /** What was chosen from the data. */
  picks: object;
}

export type SavedWorkspace = SavedView & {source: Source};

/** All that is needed to bring back the same numbers. */
export type Project = {active: WorkspaceName} & Partial<Record<WorkspaceName, SavedWorkspace>>;

/** Where a zip archive names its first entry. */
const FIRST_NAME = 30;

/** By its content, so that it may be renamed, or by its name, so that a damaged one is called that. */
export async function isProject(file: InputFile): Promise<boolean> {
  if (file.name.toLowerCase().endsWith(PROJECT_EXTENSION)) return true;
  const head = await readBytes(file, 0, FIRST_NAME + MANIFEST.length);
  return startsWith(head, 'PK\x03\x04') && startsWith(head.subarray(FIRST_NAME), MANIFEST);
}
