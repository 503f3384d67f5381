import {getBOMEncoding, TextDecoder} from '@exodus/bytes/encoding-browser.js';
import {LIMITS, overLimit} from '../limits.ts';

/** The part of a browser's File that reading needs. */
export interface InputFile {
  name: string;
  size: number;
  slice(start: number, end: number): {arrayBuffer(): Promise<ArrayBuffer>};
}

export class WrongEncoding extends Error {}

const CHUNK = 1 << 18;

export async function readBytes(file: InputFile, start: number, end: number): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return new Uint8Array(await file.slice(start, Math.min(end, file.size)).arrayBuffer());
  } catch (cause) {
    throw new Error(`${file.name} could not be read. It may be a folder, or have changed since it was chosen.`, {
      cause,
    });
  }
}

export const startsWith = (bytes: Uint8Array, magic: string) =>
  String.fromCharCode(...bytes.subarray(0, magic.length)) === magic;

export async function* readUnpacked(file: InputFile, onProgress?: (fraction: number) => void) {
  async function* stored() {
    for (let at = 0; at < file.size; at += CHUNK) {
      yield await readBytes(file, at, at + CHUNK);
      onProgress?.(Math.min(1, (at + CHUNK) / file.size));
    }
  }
  if (!startsWith(await readBytes(file, 0, 2), '\x1f\x8b')) return yield* stored();

  const {Gunzip} = await import('fflate');
  const ready: Uint8Array[] = [];
  const gunzip = new Gunzip(bytes => ready.push(bytes));
  const unpack = (bytes: Uint8Array, last: boolean) => {
    try {
      gunzip.push(bytes, last);
    } catch (cause) {
      throw new Error(`${file.name} is a damaged or incomplete gzip file.`, {cause});
    }
    return ready.splice(0).filter(({length}) => length);
  };
  let total = 0;
  for await (const packed of stored()) {
    // A piece can swell a thousandfold, so the pieces are small.
    for (let at = 0; at < packed.length; at += CHUNK / 8) {
      for (const bytes of unpack(packed.subarray(at, at + CHUNK / 8), false)) {
        total += bytes.length;
        if (total > LIMITS.unpackedBytes) throw overLimit(file.name, LIMITS.unpackedBytes / 1e9, 'GB when unpacked');
        yield bytes;
      }
    }
  }
  yield* unpack(new Uint8Array(), true);
}

export const decoderFor = (head: Uint8Array, encoding: string, fatal: boolean) =>
  new TextDecoder(getBOMEncoding(head) ?? encoding, {fatal});

export async function* readText(file: InputFile, encoding = 'utf-8', onProgress?: (fraction: number) => void) {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  const decode = (bytes?: Uint8Array) => {
    try {
      return decoder?.decode(bytes, {stream: Boolean(bytes)}) ?? '';
    } catch (cause) {
      throw new WrongEncoding(`${file.name} is not ${decoder?.encoding.toUpperCase()} text.`, {cause});
    }
  };
  for await (const bytes of readUnpacked(file, onProgress)) {
    if (!decoder) {
      decoder = decoderFor(bytes, encoding, true);
      refuseOtherKinds(file.name, decoderFor(bytes, encoding, false).decode(bytes.subarray(0, 2048)));
    }
    yield decode(bytes);
  }
  yield decode();
}

const OTHER_KINDS: [RegExp, string][] = [
  [/^%PDF/, 'a PDF document'],
  [/^\s*(\{\s*"|\[\s*[[{])/, 'JSON'],
  [/^\s*<(\?xml|!doctype|html|gpx|kml|svg|table)/i, 'XML or a web page'],
  // oxlint-disable-next-line no-control-regex
  [/([\x01-\x08\x0e-\x19][^]*?){4}|\0{4}/, 'binary data'],
];

function refuseOtherKinds(name: string, head: string) {
  const kind = OTHER_KINDS.find(([pattern]) => pattern.test(head))?.[1];
  if (kind) throw new Error(`${name} is not a table: it holds ${kind}. Meguri reads CSV, TSV, xlsx and Parquet.`);
  if (head.split('\0').length > head.length / 4 + 1) throw new WrongEncoding(`${name} is not UTF-8 text.`);
}
