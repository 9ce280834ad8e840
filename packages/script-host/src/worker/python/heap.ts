import { ceilingMb } from '@yeow/sandbox/realm';
import type { Heap } from '../interpreter.ts';
import { ENGINE_HEAP } from '../memory.ts';
import type { Allocator } from './pyodide.ts';

const MB = 2 ** 20;
/** Python's heap stops this far under the ceiling, so that garbage alone does not end a run. */
const HEADROOM_MB = 64;

/** What a Python run has come to hold since it started: Python's objects, its files, and the binding's objects. */
export class PythonHeap implements Heap {
  readonly #allocator: Allocator;
  readonly #collectCycles: () => void;
  readonly #startMb: number;
  /** As of the last collection, since finding out what is free is too slow for any other time. */
  #measured = { footprintBytes: 0, freeBytes: 0 };

  constructor(allocator: Allocator, limitMb: number, collectCycles: () => void) {
    this.#allocator = allocator;
    this.#collectCycles = collectCycles;
    this.#startMb = this.#totalMb();
    allocator.maxBytes = allocator.footprintBytes() + (ceilingMb(limitMb) - HEADROOM_MB) * MB;
  }

  usedMb(): number {
    return Math.round(this.#totalMb() - this.#startMb);
  }

  collect(isResting: boolean): Promise<unknown> {
    if (isResting) {
      this.#collectCycles();
      const footprintBytes = this.#allocator.footprintBytes();
      this.#measured = { footprintBytes, freeBytes: footprintBytes - this.#allocator.usedBytes() };
    }
    return ENGINE_HEAP.collect(isResting);
  }

  /** V8 counts the whole of the WebAssembly memory. */
  #totalMb(): number {
    const footprintBytes = this.#allocator.footprintBytes();
    // A heap that has grown since has used up what was free.
    const freeBytes = footprintBytes > this.#measured.footprintBytes ? 0 : this.#measured.freeBytes;
    return ENGINE_HEAP.usedMb() - (this.#allocator.reservedBytes() - footprintBytes + freeBytes) / MB;
  }
}
