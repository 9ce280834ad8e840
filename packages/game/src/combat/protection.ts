import { gearOf, type Living } from '../entities/index.ts';
import { enchantmentLevel } from '../items/index.ts';
import { attributeOf } from './attributes.ts';
import type { Blow } from './blow.ts';
import { hasTrait } from './damage-types.ts';

/** The armour points of the types that have some by nature. */
const HIDES = new Map(
  Object.entries({ zombie: 2, husk: 2, drowned: 2, zombie_villager: 2, zombified_piglin: 2, magma_cube: 3, wither: 4 }),
);

/** Each with the points that a level gives, and the kind of harm that it is for. */
const ENCHANTMENTS = [
  ['protection', 1, undefined],
  ['fire_protection', 2, 'fire'],
  ['blast_protection', 2, 'blast'],
  ['projectile_protection', 2, 'projectile'],
  ['feather_falling', 3, 'fall'],
] as const;

export function armorOf(entity: Living): number {
  const hide = entity.kind === 'figure' ? HIDES.get(entity.type.name) : 0;
  return Math.floor(attributeOf(gearOf(entity), 'armor', hide ?? 0, 30));
}

export const meetsArmor = (blow: Blow): boolean => !hasTrait(blow, 'absolute') && !hasTrait(blow, 'pierces_armor');

/** What is left of an amount after armour, Resistance and enchantments. */
export function lessened(victim: Living, blow: Blow, amount: number): number {
  if (hasTrait(blow, 'absolute')) return amount;
  const left = meetsArmor(blow) ? amount * (1 - armorPoints(victim, amount) / 25) : amount;
  if (hasTrait(blow, 'pierces_magic')) return left;
  const resisted = Math.min(1, victim.condition.levelOf('resistance') / 5);
  return left * (1 - resisted) * (1 - enchantmentPoints(victim, blow) / 25);
}

/** A heavy blow gets through more of the armour, unless that is tough. */
function armorPoints(victim: Living, amount: number): number {
  const armor = armorOf(victim);
  const toughness = attributeOf(gearOf(victim), 'armor_toughness', 0, 20);
  return Math.min(20, Math.max(armor / 5, armor - amount / (2 + toughness / 4)));
}

function enchantmentPoints(victim: Living, blow: Blow): number {
  let points = 0;
  for (const piece of gearOf(victim).slice(2)) {
    for (const [name, perLevel, trait] of ENCHANTMENTS) {
      if (!trait || hasTrait(blow, trait)) points += perLevel * enchantmentLevel(piece, name);
    }
  }
  return Math.max(0, Math.min(points, 20));
}
