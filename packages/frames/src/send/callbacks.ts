import { SerialTable } from '../serial-table.ts';

export type Callback = (value?: unknown) => unknown;

/** A callback's id, or the number in it, which is quicker to look up. */
export type CallbackKey = string | number;

/** The functions that a plugin has registered, by the ids that stand for them in frames. */
export class Callbacks {
  readonly #once = new SerialTable<Callback>();
  readonly #persistent = new Map<number, Callback>();
  #latest: number;
  #latestId = '';

  /** Each realm counts from a random `first`, so that an id from before a reload names nothing after it. */
  constructor(first: number) {
    this.#latest = first - 1;
  }

  get size(): number {
    return this.#once.size + this.#persistent.size;
  }

  register(callback: Callback, persistent: boolean): string {
    const serial = ++this.#latest;
    if (persistent) this.#persistent.set(serial, callback);
    else this.#once.add(serial, callback);
    // `toFixed` keeps the digits out of V8's cache of number strings, where they would outlive the call.
    this.#latestId = `cb_${serial.toFixed()}`;
    return this.#latestId;
  }

  unregister(id: string): void {
    const serial = this.serialOf(id);
    if (!this.#once.take(serial)) this.#persistent.delete(serial);
  }

  /** NaN for what is not an id. Nearly always it is asked about the id that has just been made. */
  serialOf(key: CallbackKey): number {
    if (typeof key === 'number') return key;
    return key === this.#latestId ? this.#latest : Number(/^cb_(\d+)$/.exec(key)?.[1]);
  }

  /** Finds a callback in order to call it, which uses up one that is not persistent. */
  take(key: CallbackKey): Callback | undefined {
    const serial = this.serialOf(key);
    return this.#once.take(serial) ?? this.#persistent.get(serial);
  }
}
