interface Waiter {
  readonly enter: () => void;
  next?: Waiter;
}

/** Runs so many jobs at once, and the others in the order they came. */
export class Gate {
  #free: number;
  #first: Waiter | undefined;
  #last: Waiter | undefined;

  constructor(width: number) {
    this.#free = width;
  }

  async run<T>(job: () => Promise<T>): Promise<T> {
    if (this.#free > 0) this.#free--;
    else await new Promise<void>((enter) => this.#wait({ enter }));
    try {
      return await job();
    } finally {
      const waiter = this.#first;
      this.#first = waiter?.next;
      if (waiter) waiter.enter();
      else this.#free++;
    }
  }

  #wait(waiter: Waiter): void {
    if (this.#first && this.#last) this.#last.next = waiter;
    else this.#first = waiter;
    this.#last = waiter;
  }
}
