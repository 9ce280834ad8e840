import type { GameTasks } from '@yeow/catalogue';
import { numberOf } from '@yeow/storage';
import minecraftData from 'minecraft-data';
import { type ItemType, keyOf, type Materials, MINECRAFT_VERSION } from '../materials/materials.ts';
import type { Items } from './items.ts';
import { stackSizeOf } from './stack.ts';

const data = minecraftData(MINECRAFT_VERSION);

function enchantmentsFor({ id, name }: ItemType): string[] {
  const categories = data.items[id]?.enchantCategories ?? [];
  return data.enchantmentsArray
    .filter(({ category }) => name === 'enchanted_book' || categories.includes(category))
    .map((enchantment) => keyOf(enchantment.name));
}

function translationKeyOf({ name }: ItemType): string {
  const key = `item.minecraft.${name}`;
  return key in data.language ? key : `block.minecraft.${name}`;
}

export const itemFactTasks = ({ items, materials }: { readonly items: Items; readonly materials: Materials }) =>
  ({
    'item.describe': ({ item }, caller) => {
      const stack = materials.find(item.type)?.item && items.fromPlugin(item, caller);
      const read = items.toPlugin(stack);
      if (!stack || !read) return null;
      const { type, components } = stack;
      return {
        item: read,
        maxAmount: stackSizeOf(stack),
        maxDurability: numberOf(components?.nbt['minecraft:max_damage']) ?? type.maxDurability,
        enchantments: enchantmentsFor(type),
        isFood: type.name in data.foodsByName,
        translationKey: translationKeyOf(type),
      };
    },
    'item.getEnchantments': () =>
      data.enchantmentsArray.map(({ name, maxLevel, exclude }) => ({
        key: keyOf(name),
        maxLevel,
        excludes: exclude.map(keyOf),
      })),
  }) satisfies Partial<GameTasks>;
