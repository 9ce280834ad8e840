import { numberOf, tag } from '@yeow/storage';
import { Components, enchantmentLevel, type ItemStack } from '../items/index.ts';
import type { Player } from '../players/player.ts';

const REPAIR_PER_POINT = 2;
/** Boots to helmet, and the off hand. */
const WORN_SLOTS = [36, 37, 38, 39, 40];

const damageOf = (stack: ItemStack): number => numberOf(stack.components?.nbt['minecraft:damage']) ?? 0;

/** Spends points on what the player holds or wears with Mending, and gives those that are left. */
export function mend({ inventory }: Player, points: number): number {
  let left = points;
  for (const slot of [inventory.slotOf('main'), ...WORN_SLOTS]) {
    const stack = inventory.slots[slot];
    if (!stack || enchantmentLevel(stack, 'mending') === 0) continue;
    const repair = Math.min(damageOf(stack), left * REPAIR_PER_POINT);
    if (repair <= 0) continue;
    const nbt = { ...stack.components?.nbt, 'minecraft:damage': tag('int', damageOf(stack) - repair) };
    inventory.set(slot, { ...stack, components: Components.of(nbt) });
    left -= Math.floor(repair / REPAIR_PER_POINT);
  }
  return left;
}
