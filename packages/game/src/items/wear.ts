import { numberOf, tag } from '@yeow/storage';
import { Components } from './components.ts';
import { enchantmentLevel } from './enchantments.ts';
import { type ItemStack, wornSlotOf } from './stack.ts';

/** The stack after so many uses, which Unbreaking may spare it. Undefined once it has broken. */
export function worn(stack: ItemStack, uses: number, random: () => number): ItemStack | undefined {
  const nbt = stack.components?.nbt ?? {};
  const durability = numberOf(nbt['minecraft:max_damage']) ?? stack.type.maxDurability;
  if (durability <= 0 || nbt['minecraft:unbreakable'] || nbt['!minecraft:max_damage']) return stack;
  const odds = 1 / (enchantmentLevel(stack, 'unbreaking') + 1);
  const isArmor = (wornSlotOf(stack) ?? 40) < 40;
  const before = numberOf(nbt['minecraft:damage']) ?? 0;
  let damage = before;
  if (odds === 1) damage += uses;
  else
    for (let use = 0; use < uses && damage < durability; use++)
      if (random() < (isArmor ? 0.6 + 0.4 * odds : odds)) damage++;
  if (damage === before) return stack;
  if (damage >= durability) return stack.count > 1 ? { ...stack, count: stack.count - 1 } : undefined;
  return { ...stack, components: Components.of({ ...nbt, 'minecraft:damage': tag('int', damage) }) };
}
