import {LIMITS, overLimit} from '../limits.ts';

/** The part of a browser's File that reading needs. */
export interface InputFile {
  name: string;
  size: number;
  slice(start: number, end: number): {arrayBuffer(): Promise<ArrayBuffer>};
  stream(): ReadableStream<Bytes>;
}

type Bytes = Uint8Array<ArrayBuffer>;
type OnProgress = (fraction: number) => void;

/** Text of this size stays in the cache and in the engine's young heap. Packed, it can swell a thousandfold. */
const PIECE = 1 << 16;

class Unreadable extends Error {}

function unreadable({name}: InputFile, cause: unknown): never {
  throw new Unreadable(`${name} could not be read. It may be a folder, or have changed since it was chosen.`, {cause});
}

export async function readBytes(file: InputFile, start: number, end: number): Promise<Bytes> {
  const part = file.slice(start, Math.min(end, file.size));
  return new Uint8Array(await part.arrayBuffer().catch(cause => unreadable(file, cause)));
}

export const startsWith = (bytes: Uint8Array, magic: string) =>
  String.fromCharCode(...bytes.subarray(0, magic.length)) === magic;

async function* readStored(file: InputFile, onProgress?: OnProgress) {
  const reader = file.stream().getReader();
  const next = () => reader.read().catch(cause => unreadable(file, cause));
  let done = 0;
  try {
    for (let block = await next(); !block.done; block = await next()) {
      for (let at = 0; at < block.value.length; at += PIECE) {
        const piece = block.value.subarray(at, at + PIECE);
        yield piece;
        onProgress?.((done += piece.length) / file.size);
      }
    }
  } finally {
    reader.cancel().catch(() => null);
  }
}

/** The content of a file in pieces, gunzipped if need be. */
export async function* readUnpacked(file: InputFile, onProgress?: OnProgress): AsyncGenerator<Uint8Array> {
  if (!startsWith(await readBytes(file, 0, 2), '\x1f\x8b')) return yield* readStored(file, onProgress);
  let total = 0;
  let fraction = 0;
  for await (const bytes of gunzip(file, done => (fraction = done))) {
    total += bytes.length;
    const plainlyOver =
      total > LIMITS.unpackedBytes / 40 && fraction > 0 && total / fraction > 2 * LIMITS.unpackedBytes;
    if (total > LIMITS.unpackedBytes || plainlyOver) {
      throw overLimit(file.name, LIMITS.unpackedBytes / 1e9, 'GB when unpacked');
    }
    yield bytes;
    if (fraction) onProgress?.(fraction);
  }
}

/** The platform's gunzip is quick and verifies the checksum, but a browser's stops after the first of joined files. */
async function* gunzip(file: InputFile, onProgress: OnProgress) {
  let delivered = 0;
  try {
    for await (const bytes of gunzipFirst(readStored(file, onProgress))) {
      delivered += bytes.length;
      yield bytes;
    }
  } catch (cause) {
    if (cause instanceof Unreadable) throw cause;
    try {
      yield* gunzipJoined(readStored(file, onProgress), delivered);
    } catch {
      throw new Error(`${file.name} is a damaged or incomplete gzip file.`, {cause});
    }
  }
}

async function* gunzipFirst(packed: AsyncIterable<Bytes>) {
  const {readable, writable} = new DecompressionStream('gzip');
  const reader = readable.getReader();
  const writer = writable.getWriter();
  const feed = async () => {
    for await (const bytes of packed) await writer.write(bytes);
    await writer.close();
  };
  // Aborting passes the error to the reader.
  feed().catch(error => writer.abort(error).catch(() => null));
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel().catch(() => null);
  }
}

async function* gunzipJoined(packed: AsyncIterable<Bytes>, skip: number) {
  const {Gunzip} = await import('fflate');
  const ready: Uint8Array[] = [];
  const stream = new Gunzip(bytes => {
    if (bytes.length > skip) ready.push(bytes.subarray(skip));
    skip = Math.max(0, skip - bytes.length);
  });
  let members = 1;
  stream.onmember = () => members++;
  for await (const bytes of packed) {
    stream.push(bytes);
    yield* ready.splice(0);
  }
  stream.push(new Uint8Array(), true);
  if (members === 1) throw new Error('There is only one member.');
  yield* ready;
}
