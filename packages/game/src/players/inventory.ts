import type { SavedStack } from '@yeow/storage';
import type { ItemType } from '../materials/materials.ts';

export type Hand = 'main' | 'off';

export interface ItemStack {
  readonly type: ItemType;
  readonly count: number;
  /** What vanilla had stored with the item. It is kept, and not shown. */
  readonly components?: SavedStack['components'];
}

export const HOTBAR_SIZE = 9;
export const OFF_HAND_SLOT = 40;

/** Slots 0-8 are the hotbar, 9-35 the rest, 36-39 boots to helmet, and 40 the off hand. */
export class Inventory {
  readonly slots: (ItemStack | undefined)[] = new Array(OFF_HAND_SLOT + 1).fill(undefined);
  heldSlot = 0;
  /** The last stack with components to be taken out in creative mode. */
  #lifted: ItemStack | undefined;

  inHand(hand: Hand): ItemStack | undefined {
    return this.slots[hand === 'main' ? this.heldSlot : OFF_HAND_SLOT];
  }

  /** A client moves a stack by emptying one slot and filling another, knowing only its type and count. */
  conjure(slot: number, stack: ItemStack | undefined): void {
    const old = this.slots[slot];
    const source = [old, this.#lifted].find((other) => other?.components && other.type === stack?.type);
    if (source === this.#lifted) this.#lifted = undefined;
    if (old?.components && old !== source) this.#lifted = old;
    this.slots[slot] = stack && source ? { ...stack, components: source.components } : stack;
  }

  swapHands(): void {
    [this.slots[this.heldSlot], this.slots[OFF_HAND_SLOT]] = [this.inHand('off'), this.inHand('main')];
  }

  /** Holds an item of this type: one that the hotbar has, or else a new one, in a free slot if there is any. */
  pick(type: ItemType): void {
    const hotbar = this.slots.slice(0, HOTBAR_SIZE);
    const present = hotbar.findIndex((stack) => stack?.type === type);
    if (present >= 0) {
      this.heldSlot = present;
      return;
    }
    if (this.inHand('main') && hotbar.includes(undefined)) this.heldSlot = hotbar.indexOf(undefined);
    this.slots[this.heldSlot] = { type, count: 1 };
  }
}
