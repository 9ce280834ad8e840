import { measureMemory } from 'node:vm';
import { COLLECTION_REST_MS, ceilingMb, usedMb } from '@yeow/sandbox/realm';
import type { Leave } from '../link/leave.ts';

/** Holds a run to its limit. Garbage does not count, up to a ceiling that garbage alone cannot reach. */
export class MemoryLimit {
  readonly #limitMb: number;
  readonly #leave: Leave;
  readonly #exceeded: (usedMb: number) => void;
  #nextCollectionAtMs = 0;

  constructor(limitMb: number, leave: Leave, exceeded: (usedMb: number) => void) {
    this.#limitMb = limitMb;
    this.#leave = leave;
    this.#exceeded = exceeded;
  }

  check(): void {
    const used = usedMb();
    if (used > ceilingMb(this.#limitMb)) this.#exceeded(used);
    else if (used > this.#limitMb && performance.now() >= this.#nextCollectionAtMs) void this.#confirm();
  }

  /** These collections go in small steps. One that stopped the thread would hold up any tick that entered it. */
  async #confirm(): Promise<void> {
    const collect = (): Promise<unknown> => measureMemory({ execution: 'eager' });
    this.#nextCollectionAtMs = Number.POSITIVE_INFINITY;
    await collect();
    // What dies during a collection outlives it, so the script has to rest. Dead buffers are counted off a round late.
    for (let round = 0; round < 2 && usedMb() > this.#limitMb; round++) {
      this.#leave.isTaken = true;
      await collect();
    }
    const used = usedMb();
    if (used > this.#limitMb) this.#exceeded(used);
    this.#leave.isTaken = false;
    this.#nextCollectionAtMs = performance.now() + COLLECTION_REST_MS;
  }
}
