import type { Components } from '../items/index.ts';

/** What a client can do with items. */
export interface InventoryControls {
  holdSlot(slot: number): void;
  swapHands(): void;
  /** Takes an item from the creative inventory. A count of 0 empties the slot. */
  conjure(slot: number, itemId: number, count: number, components?: Components): void;
  /** The client has done something with items that the game has no rule for, and is shown its inventory again. */
  rearrange(): void;
}
