import type { GridRecipe } from '../crafting/index.ts';
import { type ItemStack, isAlike } from '../items/index.ts';
import { BORDER, OUTSIDE, type WindowClick } from './controls.ts';
import { HOTBAR_SIZE, OFF_HAND_SLOT } from './inventory.ts';
import type { Slot } from './slot.ts';
import type { Window } from './window.ts';

/** By the button that is held: left, right or middle. */
const SHARES = ['even', 'one', 'full'] as const;
export type Share = (typeof SHARES)[number];

/** A whole and valid click. `at` counts the window's slots. */
export type Gesture =
  | { readonly mode: 'pickUp' | 'quickMove' | 'collect' | 'throw'; readonly at: number; readonly isSecond: boolean }
  | { readonly mode: 'clone'; readonly at: number }
  | { readonly mode: 'swap'; readonly at: number; readonly ownSlot: number }
  | { readonly mode: 'drag'; readonly at: number; readonly slots: readonly Slot[]; readonly share: Share }
  /** On an entry of the recipe book. It counts as one on the grid's first slot. */
  | { readonly mode: 'recipe'; readonly at: 1; readonly recipe: GridRecipe; readonly isForAll: boolean }
  /** `outside` throws from the cursor, and `border` does nothing. */
  | { readonly mode: 'outside' | 'border'; readonly at?: undefined; readonly isSecond: boolean };

const START = 0;
const ADD = 1;
const END = 2;

/** Reads the clicks in one window, where a drag takes several. */
export class Gestures {
  readonly #window: Window;
  #drag: { readonly share: Share; readonly places: Set<number> } | undefined;

  constructor(window: Window) {
    this.#window = window;
  }

  /** Undefined for a click that means nothing, and `dragging` for one that is not the last of its drag. */
  read(click: WindowClick, isCreative: boolean): Gesture | 'dragging' | undefined {
    const { slot: at, mode, button } = click;
    if (mode === 'drag') return this.#readDrag(click, isCreative);
    if (this.#drag) {
      this.#drag = undefined;
      return undefined;
    }
    const isSecond = button === 1;
    const isButton = button === 0 || isSecond;
    if (at === OUTSIDE || at === BORDER) {
      if (!isButton || (mode !== 'pickUp' && mode !== 'quickMove' && mode !== 'throw')) return undefined;
      // A client with an empty cursor reports a click outside as a throw.
      if (mode === 'throw' && this.#window.cursor.stack) return undefined;
      return { mode: at === OUTSIDE ? 'outside' : 'border', isSecond };
    }
    if (!this.#window.slots[at]) return undefined;
    if (mode === 'clone') return { mode, at };
    if (mode !== 'swap') return isButton ? { mode, at, isSecond } : undefined;
    const isKey = (button >= 0 && button < HOTBAR_SIZE) || button === OFF_HAND_SLOT;
    return isKey ? { mode, at, ownSlot: button } : undefined;
  }

  #readDrag({ slot, button }: WindowClick, isCreative: boolean): Gesture | 'dragging' | undefined {
    const drag = this.#drag;
    const stage = button & 3;
    const share = SHARES[button >> 2];
    this.#drag = undefined;
    if (!share || (share === 'full' && !isCreative)) return undefined;
    if (stage === END && drag) return this.#endDrag(drag.share, drag.places);
    if (stage === START && !drag) this.#drag = { share, places: new Set() };
    if (stage === ADD && drag && this.#window.slots[slot]) {
      drag.places.add(slot);
      this.#drag = drag;
    }
    return this.#drag && 'dragging';
  }

  /** Leaves out the slots that cannot take the cursor's items, and those for which no item is left. */
  #endDrag(share: Share, places: ReadonlySet<number>): Gesture | undefined {
    const { cursor, slots: all, top } = this.#window;
    const held = cursor.stack;
    if (!held) return undefined;
    const fitting = [...places].filter((at) => mayJoin(all[at] as Slot, held));
    const taken = share === 'full' ? fitting : fitting.slice(0, held.count);
    const at = taken.find((place) => place < top.length) ?? taken[0];
    if (at === undefined) return undefined;
    if (taken.length === 1) return share === 'full' ? undefined : { mode: 'pickUp', at, isSecond: share === 'one' };
    return { mode: 'drag', at, share, slots: [...new Set(taken.map((place) => all[place] as Slot))] };
  }
}

/** A full slot counts too, and its share stays on the cursor. */
function mayJoin(slot: Slot, held: ItemStack): boolean {
  return slot.limitFor(held) > 0 && (!slot.stack || isAlike(slot.stack, held));
}
