import type { ItemStack } from '../items/index.ts';
import { attributeModifiers } from '../items/meta/attributes.ts';

export type Attribute = 'armor' | 'armor_toughness' | 'knockback_resistance' | 'attack_damage' | 'attack_speed';

/** The main hand, the off hand, and boots to helmet. */
export type Gear = readonly (ItemStack | undefined)[];

interface Modifier {
  readonly attribute: string;
  readonly amount: number;
  readonly operation: string;
  readonly slot?: string | null | undefined;
}

/** For each place in a `Gear`, the slots of the modifiers that count there. */
const SLOT_GROUPS = [
  ['any', 'hand', 'mainhand'],
  ['any', 'hand', 'offhand'],
  ...['feet', 'legs', 'chest', 'head'].map((slot) => ['any', 'armor', slot]),
];

const PIECES = { boots: 'feet', leggings: 'legs', chestplate: 'chest', helmet: 'head' };
/** The points of each piece, then every piece's toughness and knockback resistance. */
const ARMOR = {
  leather: [1, 2, 3, 1],
  copper: [1, 3, 4, 2],
  golden: [1, 3, 5, 2],
  chainmail: [1, 4, 5, 2],
  iron: [2, 5, 6, 2],
  turtle: [0, 0, 0, 2],
  diamond: [3, 6, 8, 3, 2],
  netherite: [3, 6, 8, 3, 3, 0.1],
};

const TIERS = ['wooden', 'golden', 'stone', 'copper', 'iron', 'diamond', 'netherite'];
/** By tier, as a player's tooltip has them: damage, and attacks per second. */
const TOOLS = {
  sword: { damage: [4, 4, 5, 5, 6, 7, 8], speed: [1.6] },
  axe: { damage: [7, 7, 9, 9, 9, 9, 10], speed: [0.8, 1, 0.8, 0.8, 0.9, 1, 1] },
  pickaxe: { damage: [2, 2, 3, 3, 4, 5, 6], speed: [1.2] },
  shovel: { damage: [2.5, 2.5, 3.5, 3.5, 4.5, 5.5, 6.5], speed: [1] },
  hoe: { damage: [1], speed: [1, 1, 2, 2, 3, 4, 4] },
  spear: { damage: [1, 1, 2, 2, 3, 4, 5], speed: [1.54, 1.05, 1.33, 1.18, 1.05, 0.95, 0.87] },
};

/** Of a player with empty hands. */
export const BARE = { attack_damage: 1, attack_speed: 4 };

const adding = (slot: string, amounts: Partial<Record<Attribute, number>>): Modifier[] =>
  Object.entries(amounts).map(([name, amount]) => ({
    attribute: `minecraft:${name}`,
    amount,
    operation: 'add_number',
    slot,
  }));

const weapon = (damage = 0, speed = 0): Modifier[] =>
  adding('mainhand', { attack_damage: damage - BARE.attack_damage, attack_speed: speed - BARE.attack_speed });

/** By type of item. minecraft-data has none of this. */
const USUAL = new Map<string, readonly Modifier[]>([
  ['trident', weapon(9, 1.1)],
  ['mace', weapon(6, 0.6)],
  ...Object.entries(TOOLS).flatMap(([tool, { damage, speed }]) =>
    TIERS.map((tier, at) => [`${tier}_${tool}`, weapon(damage[at] ?? damage[0], speed[at] ?? speed[0])] as const),
  ),
  ...Object.entries(ARMOR).flatMap(([material, values]) =>
    Object.entries(PIECES).map(([piece, slot], at) => {
      const [armor = 0, armor_toughness = 0, knockback_resistance = 0] = [values[at], values[4], values[5]];
      return [`${material}_${piece}`, adding(slot, { armor, armor_toughness, knockback_resistance })] as const;
    }),
  ),
]);

/** An item's own modifiers take the place of its type's. */
function modifiersOf({ type, components }: ItemStack): readonly Modifier[] {
  const nbt = components?.nbt;
  if (nbt?.['minecraft:attribute_modifiers']) return attributeModifiers.read(nbt, type) ?? [];
  return nbt?.['!minecraft:attribute_modifiers'] ? [] : (USUAL.get(type.name) ?? []);
}

/** What gear makes of a base value, from 0 up to `max`. */
export function attributeOf(gear: Gear, name: Attribute, base: number, max: number): number {
  const key = `minecraft:${name}`;
  let [sum, share, factor] = [base, 1, 1];
  for (const [place, stack] of gear.entries()) {
    for (const { attribute, amount, operation, slot } of stack ? modifiersOf(stack) : []) {
      if (attribute !== key || !SLOT_GROUPS[place]?.includes(slot ?? 'any')) continue;
      if (operation === 'add_number') sum += amount;
      else if (operation === 'add_scalar') share += amount;
      else factor *= 1 + amount;
    }
  }
  // Huge modifiers can make NaN of it.
  return Math.max(0, Math.min(sum * share * factor, max)) || 0;
}
