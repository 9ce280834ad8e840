import type { NativeChild } from './native-child.ts';

/** Every native child of one server, until it is gone. */
export class Nursery {
  /** Each child's lineage: its plugin and `refName`. */
  readonly #lineages = new Map<NativeChild, string>();
  readonly #leaving = new Set<NativeChild>();

  admit(child: NativeChild, lineage: string): void {
    if (this.#lineages.size === 0) process.on('exit', this.#stopAllNow);
    this.#lineages.set(child, lineage);
  }

  /** Resolves when no predecessor of `child` is left to fight it over a port or a file. */
  turnOf(child: NativeChild): Promise<unknown> {
    const lineage = this.#lineages.get(child);
    const predecessors = [...this.#leaving].filter((other) => this.#lineages.get(other) === lineage);
    return Promise.all(predecessors.map((other) => other.stop()));
  }

  async dismiss(child: NativeChild): Promise<void> {
    this.#leaving.add(child);
    await child.stop();
    this.#leaving.delete(child);
    this.#lineages.delete(child);
    if (this.#lineages.size === 0) process.off('exit', this.#stopAllNow);
  }

  readonly #stopAllNow = (): void => {
    for (const child of this.#lineages.keys()) child.stopNow();
  };
}
