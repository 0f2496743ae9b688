/**
 * Keeps at most `capacity` values, and among them the `capacity / 2` that were used last. With two generations in
 * place of an exact order, a hit is one look-up, which matters to small maps.
 */
export class LruCache<Value> {
  readonly #capacity: number;
  #young = new Map<string, Value>();
  #old = new Map<string, Value>();

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  /** The value that is kept under the key, or else a new one. */
  get(key: string, create: () => Value): Value {
    let value = this.#young.get(key);
    if (value === undefined) {
      value = this.#old.get(key) ?? create();
      this.#young.set(key, value);
      if (2 * this.#young.size >= this.#capacity) [this.#old, this.#young] = [this.#young, new Map()];
    }
    return value;
  }
}
