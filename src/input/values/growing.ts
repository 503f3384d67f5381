type Numbers = Int32Array | Float32Array | Float64Array | Uint16Array;

export function doubled<T extends Numbers>(values: T): T {
  const larger = new (values.constructor as new (length: number) => T)(2 * values.length);
  larger.set(values);
  return larger;
}

/** A typed array that grows as rows arrive. */
export class Growing<T extends Numbers> {
  values: T;
  length = 0;

  constructor(Type: new (length: number) => T, expected = 0) {
    this.values = new Type(1024 + expected);
  }

  push(value: number) {
    if (this.length === this.values.length) this.values = doubled(this.values);
    this.values[this.length++] = value;
  }

  /** A view would keep the whole buffer, which is copied with it to another worker. */
  finish(): T {
    const {values, length} = this;
    return (2 * length < values.length ? values.slice(0, length) : values.subarray(0, length)) as T;
  }
}
