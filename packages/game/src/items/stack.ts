import type { ItemType } from '../materials/materials.ts';
import type { Components } from './components.ts';

/** The most that a slot can hold, whatever its type's own limit: vanilla reads no more from a file. */
export const MAX_COUNT = 99;

/** Never changed, and never of air or of none. An empty slot is undefined. */
export interface ItemStack {
  readonly type: ItemType;
  readonly count: number;
  readonly components?: Components | undefined;
}

/** Whether the two differ in nothing but their counts. */
export function isAlike(a: ItemStack | undefined, b: ItemStack | undefined): boolean {
  return !!a && a.type === b?.type && a.components?.digest === b.components?.digest;
}

export function withCount(stack: ItemStack, count: number): ItemStack | undefined {
  return count > 0 ? { ...stack, count } : undefined;
}

/** How many of these a player can pile in one slot. */
export function stackSizeOf({ type }: ItemStack): number {
  return type.stackSize;
}

/** The slot of a player's inventory, from 36 to 40, that a shift-click or a use puts this in. */
export function wornSlotOf(_stack: ItemStack): number | undefined {
  return undefined;
}
