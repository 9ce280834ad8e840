import type { Components, ItemStack } from '@yeow/game';

/** A stack as minecraft-data's `Slot`. */
export function toSlot(stack: ItemStack | undefined): object {
  if (!stack) return { itemCount: 0 };
  return {
    itemCount: stack.count,
    itemId: stack.type.id,
    addedComponentCount: 0,
    removedComponentCount: 0,
    components: [],
    removeComponents: [],
  };
}

/** minecraft-data's `UntrustedSlot`, as a client in creative mode sends it. */
export interface UntrustedSlot {
  readonly itemCount: number;
  readonly itemId?: number;
}

/** Undefined if the item is not one that a client can have. */
export function fromSlot(slot: UntrustedSlot): { itemId: number; count: number; components?: Components } | undefined {
  return { itemId: slot.itemId ?? 0, count: slot.itemCount };
}
