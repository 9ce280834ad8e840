export type Callback = (value?: unknown) => unknown;

/** The functions that a plugin has registered, by the ids that stand for them in frames. */
export class Callbacks {
  readonly #once = new Map<string, Callback>();
  readonly #persistent = new Map<string, Callback>();
  #next: number;

  /** Each realm counts from a random `firstId`, so that an id from before a reload names nothing after it. */
  constructor(firstId: number) {
    this.#next = firstId;
  }

  get size(): number {
    return this.#once.size + this.#persistent.size;
  }

  register(callback: Callback, persistent: boolean): string {
    const id = `cb_${this.#next++}`;
    (persistent ? this.#persistent : this.#once).set(id, callback);
    return id;
  }

  unregister(id: string): void {
    if (!this.#once.delete(id)) this.#persistent.delete(id);
  }

  /** Finds a callback in order to call it, which uses up one that is not persistent. */
  take(id: string): Callback | undefined {
    const callback = this.#once.get(id);
    if (!callback) return this.#persistent.get(id);
    this.#once.delete(id);
    return callback;
  }
}
