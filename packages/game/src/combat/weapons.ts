import type { Living } from '../entities/index.ts';
import { enchantmentLevel, type ItemStack } from '../items/index.ts';
import { isUndead } from '../potions/index.ts';
import { attributeOf } from './attributes.ts';

export const MAX_ATTACK_DAMAGE = 2048;

const ARTHROPODS = /spider$|:(bee|endermite|silverfish)$/;

/** What a weapon's enchantments add to a blow. */
export function enchantedDamage(weapon: ItemStack | undefined, victim?: Living): number {
  const sharpness = enchantmentLevel(weapon, 'sharpness');
  const bane = victim && (isUndead(victim) ? 'smite' : ARTHROPODS.test(victim.typeKey) && 'bane_of_arthropods');
  return (sharpness > 0 ? 0.5 * sharpness + 0.5 : 0) + (bane ? 2.5 * enchantmentLevel(weapon, bane) : 0);
}

/** What an item in the main hand adds to its holder's damage, such as 5 for an iron sword. */
export function weaponDamage(weapon: ItemStack | undefined): number {
  return attributeOf([weapon], 'attack_damage', 0, MAX_ATTACK_DAMAGE) + enchantedDamage(weapon);
}

/** The uses that one hit costs it. */
export function wearPerHit({ type: { name } }: ItemStack): number {
  if (/_(sword|spear)$|^(trident|mace)$/.test(name)) return 1;
  return /_(axe|pickaxe|shovel|hoe)$/.test(name) ? 2 : 0;
}
