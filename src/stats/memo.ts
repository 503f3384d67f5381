interface Cache<T> {
  get(key: string): T | undefined;
  set(key: string, value: T): unknown;
}

/** What the cache holds for a key of plain data, made if it is missing. */
export function remembered<T>(cache: Cache<T>, key: unknown, make: () => T): T {
  const text = JSON.stringify(key);
  const value = cache.get(text) ?? make();
  cache.set(text, value);
  return value;
}
