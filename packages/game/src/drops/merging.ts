import { isAlike, stackSizeOf } from '../items/index.ts';
import { type DroppedItem, ITEM_SIZE } from './dropped-item.ts';
import type { Litter } from './litter.ts';

/** Sideways, between middles. */
const RANGE = ITEM_SIZE + 0.5;
/** The neighbours that one tick looks at. In a heap of unlike items, the others wait for the next. */
const BUDGET = 20_000;

/** Joins alike items that lie side by side, if one slot would hold both. */
export class Merging {
  readonly #litter: Litter;
  readonly #waiting = new Set<DroppedItem>();

  constructor(litter: Litter) {
    this.#litter = litter;
  }

  /** To be called when an item has new neighbours, or can merge where it could not. */
  consider(item: DroppedItem): void {
    if (item.stack.count < stackSizeOf(item.stack)) this.#waiting.add(item);
  }

  step(): void {
    let left = BUDGET;
    for (const item of this.#waiting) {
      if (left <= 0) return;
      this.#waiting.delete(item);
      const { drops } = item.world;
      if (!item.world.isOpen || item.isHeld || !drops.has(item)) continue;
      const neighbours = drops.around(item.body, RANGE);
      left -= neighbours.length;
      let merged = item;
      for (const other of neighbours) {
        if (other !== item && canJoin(merged, other)) merged = this.#join(merged, other);
      }
    }
  }

  /** Gives the one that is left: the larger. */
  #join(a: DroppedItem, b: DroppedItem): DroppedItem {
    const [kept, gone] = a.stack.count > b.stack.count ? [a, b] : [b, a];
    kept.delayTicks = Math.max(a.delayTicks, b.delayTicks);
    if (gone.ageTicks < kept.ageTicks) {
      kept.ageTicks = gone.ageTicks;
      kept.refusals = undefined;
    }
    this.#litter.recount(kept, a.stack.count + b.stack.count);
    this.#litter.recount(gone, 0);
    return kept;
  }
}

/** Whoever has tagged, named or stored data with an item counts on finding it again. */
const isAnonymous = ({ labels }: DroppedItem): boolean =>
  labels.tags.size === 0 && labels.customName === '' && labels.pdc === undefined;

function canJoin(a: DroppedItem, b: DroppedItem): boolean {
  return (
    Math.abs(a.body.x - b.body.x) < RANGE &&
    Math.abs(a.body.z - b.body.z) < RANGE &&
    Math.abs(a.body.y - b.body.y) < ITEM_SIZE &&
    !b.isHeld &&
    isAnonymous(a) &&
    isAnonymous(b) &&
    isAlike(a.stack, b.stack) &&
    a.stack.count + b.stack.count <= stackSizeOf(a.stack)
  );
}
