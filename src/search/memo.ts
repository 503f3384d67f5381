/** Remembers the last few results by a JSON key, dropping the least recently used. */
export class Memo<T> {
  private readonly known = new Map<string, T>();

  constructor(private readonly size = 1) {}

  peek(key: unknown): T | undefined {
    return this.known.get(JSON.stringify(key));
  }

  get(key: unknown, make: () => T): T {
    const text = JSON.stringify(key);
    const value = this.known.has(text) ? this.known.get(text)! : make();
    this.known.delete(text);
    this.known.set(text, value);
    if (this.known.size > this.size) this.known.delete(this.known.keys().next().value!);
    return value;
  }
}
