const SLOTS = 2048;

/**
 * A map whose keys are serial numbers, and whose entries mostly live for moments. Recent ones sit in a ring; only an
 * entry that is still there when its slot comes round again moves to a `Map`.
 *
 * With a `Map` alone, garbage collection took a third of a busy worker's time: each table that a map outgrows keeps
 * its values alive until the next full collection.
 */
export class SerialTable<T> {
  readonly #keys = new Float64Array(SLOTS);
  readonly #values: (T | undefined)[] = new Array(SLOTS).fill(undefined);
  readonly #older = new Map<number, T>();
  #size = 0;

  get size(): number {
    return this.#size;
  }

  /** `key` must not be in the table. */
  add(key: number, value: T): void {
    const slot = key & (SLOTS - 1);
    const displaced = this.#values[slot];
    if (displaced !== undefined) this.#older.set(this.#keys[slot] ?? 0, displaced);
    this.#keys[slot] = key;
    this.#values[slot] = value;
    this.#size++;
  }

  /** Removes an entry, and returns its value. */
  take(key: number): T | undefined {
    const slot = key & (SLOTS - 1);
    let value: T | undefined;
    if (this.#keys[slot] === key) {
      value = this.#values[slot];
      this.#values[slot] = undefined;
    } else {
      value = this.#older.get(key);
      this.#older.delete(key);
    }
    if (value !== undefined) this.#size--;
    return value;
  }

  values(): T[] {
    return [...this.#older.values(), ...this.#values.filter((value) => value !== undefined)];
  }
}
