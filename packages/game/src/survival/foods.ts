import { field, listField, numberOf } from '@yeow/storage';
import minecraftData from 'minecraft-data';
import type { PotionEffect } from '../entities/index.ts';
import type { ItemStack } from '../items/index.ts';
import { MINECRAFT_VERSION } from '../materials/materials.ts';
import { effectsOfPotion, plainEffect, readEffect } from '../potions/index.ts';

export interface Food {
  readonly nutrition: number;
  readonly saturation: number;
  /** Also by a player who is not hungry. */
  readonly isAlwaysEdible: boolean;
}

/** minecraft-data lists the buckets of fish, which only animals eat. Its `saturationRatio` is twice the saturation. */
const FOODS: ReadonlyMap<string, Food> = new Map(
  minecraftData(MINECRAFT_VERSION)
    .foodsArray.filter(({ name }) => !name.endsWith('_bucket'))
    .map(({ name, foodPoints, saturationRatio }) => [
      name,
      {
        nutrition: foodPoints,
        saturation: Math.round(saturationRatio * 5) / 10,
        isAlwaysEdible: /golden_apple$|^(chorus_fruit|suspicious_stew|honey_bottle)$/.test(name),
      },
    ]),
);

const DRINKS = new Set(['potion', 'milk_bucket', 'honey_bottle']);
const USUAL_TICKS = 32;
const TICKS: Readonly<Record<string, number>> = { dried_kelp: 16, honey_bottle: 40 };
const STEW_EFFECT_TICKS = 160;

const SIDE_EFFECTS: Readonly<Record<string, { readonly odds?: number; readonly effects: readonly PotionEffect[] }>> = {
  golden_apple: { effects: [plainEffect('regeneration', 100, 1), plainEffect('absorption', 2400)] },
  enchanted_golden_apple: {
    effects: [
      plainEffect('regeneration', 400, 1),
      plainEffect('resistance', 6000),
      plainEffect('fire_resistance', 6000),
      plainEffect('absorption', 2400, 3),
    ],
  },
  chicken: { odds: 0.3, effects: [plainEffect('hunger', 600)] },
  rotten_flesh: { odds: 0.8, effects: [plainEffect('hunger', 600)] },
  poisonous_potato: { odds: 0.6, effects: [plainEffect('poison', 100)] },
  spider_eye: { effects: [plainEffect('poison', 100)] },
  pufferfish: { effects: [plainEffect('poison', 1200, 1), plainEffect('hunger', 300, 2), plainEffect('nausea', 300)] },
};

/** How long it takes to eat or drink. Undefined if it cannot be. */
export function ticksToConsume({ type: { name }, components }: ItemStack): number | undefined {
  if (components?.nbt['!minecraft:consumable']) return undefined;
  const own = field(components?.nbt, 'minecraft:consumable', 'compound');
  if (own) return Math.max(1, Math.round(20 * (numberOf(own.consume_seconds) ?? USUAL_TICKS / 20)) || 1);
  return FOODS.has(name) || DRINKS.has(name) ? (TICKS[name] ?? USUAL_TICKS) : undefined;
}

export function foodOf({ type, components }: ItemStack): Food | undefined {
  if (components?.nbt['!minecraft:food']) return undefined;
  const own = field(components?.nbt, 'minecraft:food', 'compound');
  if (!own) return FOODS.get(type.name);
  const [nutrition, saturation] = [Math.trunc(numberOf(own.nutrition) || 0), numberOf(own.saturation) || 0];
  return { nutrition, saturation, isAlwaysEdible: !!numberOf(own.can_always_eat) };
}

export const isDrink = ({ type }: ItemStack): boolean => DRINKS.has(type.name);

export function effectsOfMeal(stack: ItemStack, random: () => number): PotionEffect[] {
  const { odds = 1, effects = [] } = SIDE_EFFECTS[stack.type.name] ?? {};
  const stewed = listField(stack.components?.nbt, 'minecraft:suspicious_stew_effects', 'compound');
  return [
    ...(odds === 1 || random() < odds ? effects : []),
    ...stewed.flatMap((saved) => readEffect(saved, STEW_EFFECT_TICKS)),
    ...effectsOfPotion(stack),
  ];
}

/** The name of the item that it came in. */
export function vesselOf({ type: { name } }: ItemStack): string | undefined {
  if (name === 'milk_bucket') return 'bucket';
  return DRINKS.has(name) ? 'glass_bottle' : /_(stew|soup)$/.test(name) ? 'bowl' : undefined;
}
