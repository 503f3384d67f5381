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

  constructor(Type: new (length: number) => T) {
    this.values = new Type(1024);
  }

  push(value: number) {
    if (this.length === this.values.length) this.values = doubled(this.values);
    this.values[this.length++] = value;
  }

  finish(): T {
    return this.values.subarray(0, this.length) as T;
  }
}
