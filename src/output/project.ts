import {BlobReader, BlobWriter, TextReader, ZipWriter} from '@zip.js/zip.js/lib/zip-core.js';
import {MANIFEST, type Project, PROJECT_VERSION, WORKSPACE_NAMES} from '../input/project.ts';
import type {Manifest} from '../input/projectReader.ts';

const PACKED = /\.(gz|xlsx|parquet)$/i;

/** One zip archive: the manifest first, then the user's files, byte for byte. */
export async function writeProject(project: Project, onProgress?: (fraction: number) => void): Promise<Blob> {
  const manifest: Manifest = {format: 'meguri-project', version: PROJECT_VERSION, active: project.active};
  const members: {file: File; path: string}[] = [];
  for (const workspace of WORKSPACE_NAMES) {
    if (!project[workspace]) continue;
    const {source, settings, picks} = project[workspace];
    const listed = (file: File, at: number) => {
      const path = `${workspace}/${at + 1}-${file.name.replace(/[^\p{L}\p{N}.]+/gu, '-')}`;
      members.push({file, path});
      return {name: file.name, path};
    };
    manifest[workspace] = {
      source: source.kind === 'files' ? {...source, files: source.files.map(listed)} : source,
      settings,
      picks: {...picks},
    };
  }

  const zip = new ZipWriter(new BlobWriter(), {useWebWorkers: false});
  await zip.add(MANIFEST, new TextReader(JSON.stringify(manifest, null, 2)));
  const total = members.reduce((sum, {file}) => sum + file.size, 0);
  let done = 0;
  for (const {file, path} of members) {
    const onprogress = (bytes: number) => onProgress?.((done + bytes) / total);
    await zip.add(path, new BlobReader(file), {...(PACKED.test(file.name) && {level: 0}), onprogress}).catch(cause => {
      throw new Error(`${file.name} could not be saved. It may have been changed or moved since it was opened.`, {
        cause,
      });
    });
    done += file.size;
  }
  return zip.close();
}
