import {doubled} from './growing.ts';

const SLOT = 3;
const HASHED = 0;

function mix(head: number, tail: number): number {
  const joined = Math.imul(head, 0x9e3779b1) + tail;
  const spread = Math.imul(joined ^ (joined >>> 15), 0x85ebca6b);
  return spread ^ (spread >>> 13);
}

/** Numbers distinct texts in order of arrival. Unlike a Map, it looks up a range of a string without slicing it. */
export class Interner {
  size = 0;
  /**
   * Open addressing. A slot is two words of key and an index plus one. Up to eight ASCII characters are packed into
   * the key, so most ids cost one read of memory; any other text has its hash there, and is compared in full.
   */
  private slots = new Int32Array(SLOT * 1024);
  private mask = 1023;
  private offsets = new Int32Array(1024);
  private codes = new Uint16Array(4096);

  intern(text: string, start: number, end: number): number {
    // The leading 1 tells texts of different lengths apart.
    let head = 1;
    let tail = 1;
    let bits = end - start > 8 ? 128 : 0;
    for (let at = start; at < end && bits < 128; at++) {
      const code = text.charCodeAt(at);
      bits |= code;
      if (at < start + 4) head = (head << 7) | code;
      else tail = (tail << 7) | code;
    }
    if (bits >= 128) {
      head = 0x811c9dc5 | 0;
      for (let at = start; at < end; at++) head = Math.imul(head ^ text.charCodeAt(at), 0x01000193);
      tail = HASHED;
    }

    const {slots, mask} = this;
    for (let place = mix(head, tail) & mask; ; place = (place + 1) & mask) {
      const slot = SLOT * place;
      const index = slots[slot + 2] - 1;
      if (index < 0) {
        slots[slot] = head;
        slots[slot + 1] = tail;
        slots[slot + 2] = this.size + 1;
        return this.add(text, start, end);
      }
      if (slots[slot] !== head || slots[slot + 1] !== tail) continue;
      if (tail !== HASHED || this.holds(index, text, start, end)) return index;
    }
  }

  texts(): string[] {
    return Array.from({length: this.size}, (_, index) => {
      let text = '';
      for (let at = this.offsets[index], end = this.offsets[index + 1]; at < end; at += 4096) {
        text += Reflect.apply(String.fromCharCode, null, this.codes.subarray(at, Math.min(end, at + 4096)));
      }
      return text;
    });
  }

  private holds(index: number, text: string, start: number, end: number): boolean {
    const {offsets, codes} = this;
    let code = offsets[index];
    if (offsets[index + 1] - code !== end - start) return false;
    for (let at = start; at < end; at++) if (codes[code++] !== text.charCodeAt(at)) return false;
    return true;
  }

  private add(text: string, start: number, end: number): number {
    let code = this.offsets[this.size];
    while (code + end - start > this.codes.length) this.codes = doubled(this.codes);
    for (let at = start; at < end; at++) this.codes[code++] = text.charCodeAt(at);
    if (++this.size === this.offsets.length) this.offsets = doubled(this.offsets);
    this.offsets[this.size] = code;
    if (this.size > 0.7 * this.mask) this.spread();
    return this.size - 1;
  }

  private spread() {
    const old = this.slots;
    const slots = (this.slots = new Int32Array(2 * old.length));
    const mask = (this.mask = 2 * this.mask + 1);
    for (let from = 0; from < old.length; from += SLOT) {
      if (!old[from + 2]) continue;
      let place = mix(old[from], old[from + 1]) & mask;
      while (slots[SLOT * place + 2]) place = (place + 1) & mask;
      for (let word = 0; word < SLOT; word++) slots[SLOT * place + word] = old[from + word];
    }
  }
}
