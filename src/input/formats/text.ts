import {getBOMEncoding, TextDecoder} from '@exodus/bytes/encoding-browser.js';
import {type InputFile, readUnpacked} from './bytes.ts';
import {CUT_CHARACTER} from './row.ts';

export class WrongEncoding extends Error {}

const decoderFor = (head: Uint8Array, encoding: string, fatal: boolean) =>
  new TextDecoder(getBOMEncoding(head) ?? encoding, {fatal});

type Decoder = ReturnType<typeof decoderFor>;

export async function* readText(file: InputFile, encoding = 'utf-8', onProgress?: (fraction: number) => void) {
  let decoder: Decoder | undefined;
  for await (const bytes of readUnpacked(file, onProgress)) {
    if (!decoder) {
      decoder = decoderFor(bytes, encoding, true);
      refuseOtherKinds(file.name, decoderFor(bytes, encoding, false).decode(bytes.subarray(0, 2048)));
    }
    let text: string;
    try {
      text = decoder.decode(bytes, {stream: true});
    } catch (cause) {
      const where = `line ${await firstInvalidLine(file, encoding)}`;
      throw new WrongEncoding(`${file.name} is not ${decoder.encoding.toUpperCase()} text (${where}).`, {cause});
    }
    yield text;
  }
  try {
    decoder?.decode();
  } catch {
    yield CUT_CHARACTER;
  }
}

/** For showing and locating trouble only: what cannot be decoded becomes U+FFFD. */
export async function* readLeniently(file: InputFile, encoding: string) {
  let decoder: Decoder | undefined;
  for await (const bytes of readUnpacked(file)) {
    decoder ??= decoderFor(bytes, encoding, false);
    yield decoder.decode(bytes, {stream: true});
  }
}

async function firstInvalidLine(file: InputFile, encoding: string): Promise<number> {
  let line = 1;
  let lineEnd: string | undefined;
  for await (const text of readLeniently(file, encoding)) {
    const [valid, invalid] = text.split('\uFFFD', 2);
    lineEnd ??= text.includes('\n') ? '\n' : '\r';
    line += valid.split(lineEnd).length - 1;
    if (invalid !== undefined) break;
  }
  return line;
}

const OTHER_KINDS: [RegExp, string][] = [
  [/^%PDF/, 'a PDF document'],
  [/^\s*(\{\s*"|\[\s*[[{])/, 'JSON'],
  [/^\s*<(\?xml|!doctype|html|gpx|kml|svg|table)/i, 'XML or a web page'],
  // oxlint-disable-next-line no-control-regex
  [/([\x01-\x08\x0e-\x19][^]*?){4}|\0{4}/, 'binary data'],
];

function refuseOtherKinds(name: string, head: string) {
  // UTF-16 with no byte-order mark, whose other bytes can look binary.
  // oxlint-disable-next-line no-control-regex
  if (/(\0[ -~]){8}/.test(head.slice(0, 200))) throw new WrongEncoding(`${name} is not UTF-8 text.`);
  const kind = OTHER_KINDS.find(([pattern]) => pattern.test(head))?.[1];
  if (kind) throw new Error(`${name} is not a table: it holds ${kind}. Meguri reads CSV, TSV, xlsx and Parquet.`);
}
