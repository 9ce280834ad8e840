import type { TaskFamily } from '../declare.ts';
import { item } from '../item.ts';
import { bool, int, list, nullable, object, string } from '../shapes.ts';
import { key } from '../values.ts';

export const itemTasks = {
  'item.describe': {
    doc: 'An item as a slot would give it back, with how many stack and the enchantments that suit it. Null for air, or what is no item.',
    params: { item },
    result: nullable(
      object({
        item,
        maxAmount: int,
        maxDurability: int,
        enchantments: list(key),
        isFood: bool,
        translationKey: string,
      }),
    ),
  },
  'item.getEnchantments': {
    doc: 'Every enchantment, with those that it does not go with.',
    params: {},
    result: list(object({ key, maxLevel: int, excludes: list(key) })),
  },
} as const satisfies TaskFamily<'item'>;
