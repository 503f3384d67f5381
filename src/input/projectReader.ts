import {BlobReader, BlobWriter, type FileEntry, TextWriter, ZipReader} from '@zip.js/zip.js/lib/zip-core.js';
import * as v from 'valibot';
import {LIMITS, overLimit} from './limits.ts';
import {MANIFEST, type Project, PROJECT_VERSION, WORKSPACE_NAMES} from './project.ts';
import {ImportChoicesSchema, SampleSchema} from './source.ts';

const Workspace = v.object({
  source: v.variant('kind', [
    SampleSchema,
    v.object({
      kind: v.literal('files'),
      files: v.pipe(v.array(v.object({name: v.string(), path: v.string()})), v.nonEmpty()),
      choices: ImportChoicesSchema,
    }),
  ]),
  settings: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
  picks: v.record(v.string(), v.unknown()),
});

const Envelope = v.object({
  format: v.literal('meguri-project'),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});

const Contents = v.pipe(
  v.object({active: v.picklist(WORKSPACE_NAMES), places: v.optional(Workspace), searches: v.optional(Workspace)}),
  v.check(contents => Boolean(contents[contents.active]), 'The active workspace holds no data'),
);

export type Manifest = v.InferOutput<typeof Envelope> & v.InferOutput<typeof Contents>;

const MANIFEST_BYTES = 20e6;

/** Unpacks a project file, checking every byte of it. */
export async function readProject(file: File): Promise<Project> {
  const damaged = (why: string) => new Error(`${file.name} is a damaged or incomplete project: ${why}.`);
  const failing = (why: string) => (): never => {
    throw damaged(why);
  };
  function checked<Schema extends v.GenericSchema>(schema: Schema, json: unknown): v.InferOutput<Schema> {
    const {success, output, issues} = v.safeParse(schema, json);
    if (success) return output;
    throw damaged(`${v.getDotPath(issues[0]) ?? MANIFEST}: ${issues[0].message.slice(0, 200)}`);
  }

  const zip = new ZipReader(new BlobReader(file), {useWebWorkers: false, checkCrc32: true});
  const entries = await zip.getEntries().catch(failing('it is no whole zip archive'));
  function entryAt(path: string): FileEntry {
    const entry = entries.find(({filename}) => filename === path);
    if (!entry || entry.directory) throw damaged(`it lacks ${path}`);
    return entry;
  }

  if (entryAt(MANIFEST).uncompressedSize > MANIFEST_BYTES) throw damaged(`${MANIFEST} is too large`);
  const json = await entryAt(MANIFEST)
    .getData(new TextWriter())
    .then(text => JSON.parse(text) as unknown)
    .catch(failing(`${MANIFEST} cannot be read`));
  const {version} = checked(Envelope, json);
  if (version > PROJECT_VERSION) {
    throw new Error(
      `${file.name} was saved by a newer Meguri, in format ${version}; this one reads up to ${PROJECT_VERSION}. Update Meguri to open it.`,
    );
  }

  const contents = checked(Contents, json);
  const project: Project = {active: contents.active};
  for (const workspace of WORKSPACE_NAMES) {
    if (!contents[workspace]) continue;
    const {source, ...view} = contents[workspace];
    if (source.kind === 'sample') {
      project[workspace] = {...view, source};
      continue;
    }
    if (source.files.reduce((sum, {path}) => sum + entryAt(path).uncompressedSize, 0) > LIMITS.unpackedBytes) {
      throw overLimit(file.name, LIMITS.unpackedBytes / 1e9, 'GB when unpacked');
    }
    const files: File[] = [];
    for (const {name, path} of source.files) {
      const content = await entryAt(path)
        .getData(new BlobWriter())
        .catch(failing(`${name} cannot be unpacked`));
      files.push(new File([content], name));
    }
    project[workspace] = {...view, source: {...source, files}};
  }
  return project;
}
