import { field, numberOf } from '@yeow/storage';
import type { ItemStack } from './stack.ts';

/** 0 without that enchantment. `name` has no namespace. */
export function enchantmentLevel(stack: ItemStack | undefined, name: string): number {
  return numberOf(field(stack?.components?.nbt, 'minecraft:enchantments', 'compound')?.[`minecraft:${name}`]) ?? 0;
}
