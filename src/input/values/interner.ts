import {doubled} from './growing.ts';

/** Numbers distinct texts in order of arrival. Unlike a Map, it looks up a range of a string without slicing it. */
export class Interner {
  size = 0;
  /** Open addressing. A slot is a hash and an index plus one. */
  private slots = new Int32Array(2048);
  private offsets = new Int32Array(1024);
  private codes = new Uint16Array(4096);

  intern(text: string, start: number, end: number): number {
    let hash = 0x811c9dc5 | 0;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    hash ^= hash >>> 15;

    const {slots, offsets, codes} = this;
    const mask = slots.length - 2;
    for (let slot = (hash << 1) & mask; ; slot = (slot + 2) & mask) {
      const index = slots[slot + 1] - 1;
      if (index < 0) return this.add(text, start, end, slot, hash);
      if (slots[slot] !== hash) continue;
      let code = offsets[index];
      if (offsets[index + 1] - code !== end - start) continue;
      let at = start;
      while (at < end && codes[code++] === text.charCodeAt(at)) at++;
      if (at === end) return index;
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

  private add(text: string, start: number, end: number, slot: number, hash: number): number {
    let code = this.offsets[this.size];
    while (code + end - start > this.codes.length) this.codes = doubled(this.codes);
    for (let at = start; at < end; at++) this.codes[code++] = text.charCodeAt(at);
    if (++this.size === this.offsets.length) this.offsets = doubled(this.offsets);
    this.offsets[this.size] = code;
    this.slots[slot] = hash;
    this.slots[slot + 1] = this.size;
    if (4 * this.size > this.slots.length) this.spread();
    return this.size - 1;
  }

  private spread() {
    const old = this.slots;
    const slots = (this.slots = new Int32Array(2 * old.length));
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (!old[from + 1]) continue;
      let slot = (old[from] << 1) & mask;
      while (slots[slot + 1]) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
  }
}
