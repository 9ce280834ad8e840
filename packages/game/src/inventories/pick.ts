import { type ItemStack, isAlike } from '../items/index.ts';
import { CARRIED_SLOTS, HOTBAR_SIZE, type Inventory } from './inventory.ts';

/** Brings such an item to the main hand: from the hotbar, from the rest, or if `mayConjure` from nowhere. */
export function pick(inventory: Inventory, wanted: ItemStack, mayConjure: boolean): void {
  const carried = inventory.slots.slice(0, CARRIED_SLOTS);
  const found = carried.findIndex((stack) => isAlike(stack, wanted));
  if (found < 0 && !mayConjure) return;
  if (found >= 0 && found < HOTBAR_SIZE) {
    inventory.heldSlot = found;
    return;
  }
  inventory.heldSlot = sparestSlot(inventory);
  const displaced = inventory.inHand('main');
  const spare = found >= 0 ? found : carried.indexOf(undefined);
  if (spare >= 0) inventory.set(spare, displaced);
  inventory.set(inventory.heldSlot, carried[found] ?? wanted);
}

/** From the held slot on: the first of the hotbar that is empty, or else the first that is not enchanted. */
function sparestSlot({ slots, heldSlot }: Inventory): number {
  const order = Array.from({ length: HOTBAR_SIZE }, (_, step) => (heldSlot + step) % HOTBAR_SIZE);
  return (
    order.find((at) => !slots[at]) ??
    order.find((at) => !slots[at]?.components?.nbt['minecraft:enchantments']) ??
    heldSlot
  );
}
