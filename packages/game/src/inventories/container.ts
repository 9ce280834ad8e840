import type { ItemStack } from '../items/index.ts';

/** Slots that hold stacks. Every change of an item's place goes through `set`. */
export class Container {
  /** Counts changes. */
  revision = 0;
  /** Set once it is no longer what its block, plugin or player holds. It must not be changed from then on. */
  isGone = false;
  /** For whoever saves it. Called after each change. */
  onChange: (() => void) | undefined;
  readonly #slots: (ItemStack | undefined)[];

  constructor(size: number) {
    this.#slots = new Array(size).fill(undefined);
  }

  get slots(): readonly (ItemStack | undefined)[] {
    return this.#slots;
  }

  set(slot: number, stack: ItemStack | undefined): void {
    if (this.#slots[slot] === stack) return;
    this.#slots[slot] = stack;
    this.revision++;
    this.onChange?.();
  }

  /** Empties it, and gives what it held. */
  takeAll(): ItemStack[] {
    const stacks = this.#slots.filter((stack) => stack !== undefined);
    for (const slot of this.#slots.keys()) this.set(slot, undefined);
    return stacks;
  }
}
