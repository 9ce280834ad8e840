import type { Block } from '../building/blocks.ts';
import { type ItemStack, stackSizeOf } from '../items/index.ts';
import type { ItemType } from '../materials/materials.ts';

/** As in vanilla, so that a crater's drops still lie all over it. */
const MAX_HEAP = 16;

interface Heap {
  readonly from: Block;
  stack: ItemStack;
}

/** Gathers the plain drops of many blocks. Each heap falls from the first block that gave to it. */
export class Heaps {
  readonly all: Heap[] = [];
  readonly #latest = new Map<ItemType, Heap>();

  add(from: Block, stacks: readonly ItemStack[]): void {
    for (const stack of stacks) {
      const heap = stack.components ? undefined : this.#latest.get(stack.type);
      const count = stack.count + (heap?.stack.count ?? 0);
      if (heap && count <= Math.min(MAX_HEAP, stackSizeOf(stack))) heap.stack = { ...stack, count };
      else this.#begin({ from, stack });
    }
  }

  #begin(heap: Heap): void {
    this.all.push(heap);
    if (!heap.stack.components) this.#latest.set(heap.stack.type, heap);
  }
}
