import {create} from 'zustand';
import {persist} from 'zustand/middleware';

export const ENCODINGS: Record<string, string> = {
  shift_jis: 'Shift-JIS (Japanese Excel)',
  'euc-jp': 'EUC-JP (Japanese)',
  'windows-1252': 'Windows-1252 (Western European)',
  'windows-1250': 'Windows-1250 (Central European)',
  'windows-1251': 'Windows-1251 (Cyrillic)',
  gb18030: 'GB 18030 (Simplified Chinese)',
  big5: 'Big5 (Traditional Chinese)',
  'euc-kr': 'EUC-KR (Korean)',
  macintosh: 'Mac Roman',
  'utf-16le': 'UTF-16 LE',
  'utf-16be': 'UTF-16 BE',
  'utf-8': 'UTF-8',
};

/** The last choice is offered first. It is never applied unseen: some encodings accept any bytes. */
export const useLastEncoding = create(persist(() => ({encoding: 'shift_jis'}), {name: 'meguri.encoding'}));
