import { type ItemStack, isAlike, stackSizeOf, withCount } from '../items/index.ts';
import { Container } from './container.ts';

export type Hand = 'main' | 'off';

export const HOTBAR_SIZE = 9;
export const CHEST_SLOT = 38;
export const OFF_HAND_SLOT = 40;
/** The hotbar and the rest, without what is worn. */
export const CARRIED_SLOTS = 36;

/** All that a player holds. Slots 0-8 are the hotbar, 9-35 the rest, 36-39 boots to helmet, and 40 the off hand. */
export class Inventory extends Container {
  heldSlot = 0;
  readonly cursor = new Container(1);
  /** The crafting grid of whichever window is open, row by row. The player's own has the first four slots. */
  readonly grid = new Container(9);
  /** Shows what the grid would make. That is no item yet, and is never saved. */
  readonly preview = new Container(1);
  readonly enderChest = new Container(27);

  constructor() {
    super(OFF_HAND_SLOT + 1);
  }

  slotOf(hand: Hand): number {
    return hand === 'main' ? this.heldSlot : OFF_HAND_SLOT;
  }

  inHand(hand: Hand): ItemStack | undefined {
    return this.slots[this.slotOf(hand)];
  }

  /** Tops up the stacks that are alike, then fills empty slots. Gives how many did not fit. */
  add(stack: ItemStack): number {
    let left = stack.count;
    for (const fillsEmpty of [false, true]) {
      for (let slot = 0; slot < CARRIED_SLOTS && left > 0; slot++) {
        const there = this.slots[slot];
        if (there ? !isAlike(there, stack) : !fillsEmpty) continue;
        const added = Math.min(left, stackSizeOf(stack) - (there?.count ?? 0));
        if (added <= 0) continue;
        this.set(slot, withCount(stack, (there?.count ?? 0) + added));
        left -= added;
      }
    }
    return left;
  }
}
