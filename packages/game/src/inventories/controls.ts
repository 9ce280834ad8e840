import type { Components, ItemStack } from '../items/index.ts';

/** The window that a player has when no other is open. */
export const OWN_WINDOW = 0;
/** In place of a slot: beside the window. */
export const OUTSIDE = -999;
/** In place of a slot: on the window, between its slots. */
export const BORDER = -1;
/** In a window with a crafting grid, the slot of its result. */
export const RESULT = 0;

/**
 * What `button` means in each:
 * - `pickUp`, `quickMove` (with shift), `collect` (a double click): 0 left, 1 right.
 * - `swap`: the hotbar slot, or 40 for the off hand.
 * - `clone` (the middle button): nothing.
 * - `throw`: 0 one item, 1 the stack.
 * - `drag`: 0 to start, 1 for each slot and 2 to end; plus 4 with the right button, or 8 with the middle one.
 */
export type ClickMode = 'pickUp' | 'quickMove' | 'swap' | 'clone' | 'throw' | 'drag' | 'collect';

/** Undefined for an empty slot. */
export type GuessedStack = { readonly itemId: number; readonly count: number } | undefined;

/** What a client shows after its click. It decides what the client is sent, and nothing else. */
export interface Guess {
  /** The latest that the client had been sent. */
  readonly stateId: number;
  readonly slots: readonly (readonly [slot: number, stack: GuessedStack])[];
  readonly cursor: GuessedStack;
}

export interface WindowClick {
  /** `OWN_WINDOW`, or that of the latest `windowOpened`. */
  readonly windowId: number;
  /**
   * Counts through the top half, then the player's slots 9-35 and the hotbar. The top of a player's own window is
   * the result, the grid (1-4) and helmet to boots (5-8), and the off hand comes last (45).
   */
  readonly slot: number;
  readonly mode: ClickMode;
  readonly button: number;
  /** Without one, the client is taken to show what it showed before. */
  readonly guess?: Guess | undefined;
}

/** What a client can do with items. */
export interface InventoryControls {
  holdSlot(slot: number): void;
  swapHands(): void;
  /** Throws one of the held items, or the whole stack. */
  dropHeld(isWholeStack: boolean): void;
  click(click: WindowClick): void;
  closeWindow(windowId: number): void;
  /**
   * Takes an item from the creative inventory, into a slot of the player's `Inventory` or to be thrown `OUTSIDE`. A
   * count of 0 empties the slot.
   */
  conjure(slot: number, itemId: number, count: number, components?: Components): void;
  /** The stacks that the client's creative inventory can move or copy. Undefined in any other mode. */
  creativeStacks(): readonly (ItemStack | undefined)[] | undefined;
  /** The client has done something with items that the game has no rule for, and is shown its inventory again. */
  rearrange(): void;
}
