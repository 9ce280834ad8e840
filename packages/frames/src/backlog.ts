export interface BacklogLimit {
  readonly count: number;
  readonly bytes: number;
}

interface Entry<T> {
  readonly item: T;
  readonly bytes: number;
  next: Entry<T> | undefined;
}

/** A queue that knows its size in bytes. It refuses nothing itself: its owner asks `isAt` first. */
export class Backlog<T> {
  #first: Entry<T> | undefined;
  #last: Entry<T> | undefined;
  #count = 0;
  #bytes = 0;

  get isEmpty(): boolean {
    return this.#count === 0;
  }

  isAt({ count, bytes }: BacklogLimit): boolean {
    return this.#count >= count || this.#bytes >= bytes;
  }

  push(item: T, bytes: number): void {
    const entry = { item, bytes, next: undefined };
    if (this.#last) this.#last.next = entry;
    else this.#first = entry;
    this.#last = entry;
    this.#count++;
    this.#bytes += bytes;
  }

  shift(): T | undefined {
    const entry = this.#first;
    if (!entry) return undefined;
    this.#first = entry.next;
    if (!this.#first) this.#last = undefined;
    this.#count--;
    this.#bytes -= entry.bytes;
    return entry.item;
  }
}

export function describeLimit({ count, bytes }: BacklogLimit, things: string): string {
  return `${count} ${things} or ${bytes / 2 ** 20} MiB`;
}
