/** Runs pieces of async work one after another, in the order asked. */
export class Turns {
  #last: Promise<unknown> = Promise.resolve();
  #size = 0;

  /** How many have not finished. */
  get size(): number {
    return this.#size;
  }

  /** Resolves when the work asked for so far has finished, however it went. */
  get settled(): Promise<unknown> {
    return this.#last;
  }

  take<T>(work: () => Promise<T>): Promise<T> {
    this.#size++;
    const result = this.#last.then(work).finally(() => this.#size--);
    this.#last = result.catch(() => {});
    return result;
  }
}
