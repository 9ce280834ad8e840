import { ArgumentOutOfBoundsError, InvalidArgumentError } from '../describe/errors.ts';
import { facade, membersOf } from '../describe/facade.ts';
import { boolean, integer, list, nothing, optional, record, type ValueOf } from '../describe/types.ts';
import type { Item } from '../handles.ts';
import { componentId } from './component.ts';
import { enchantmentOf, enchantmentType, enchantmentTypeOrId, findEnchantment } from './enchantment-type.ts';
import { factsOf, withMeta } from './facts.ts';
import { ItemComponent, type ItemComponentHandle, ItemComponentTypes } from './item-components.ts';

export class EnchantmentLevelOutOfBoundsError extends ArgumentOutOfBoundsError {}
export class EnchantmentTypeNotCompatibleError extends InvalidArgumentError {}

const enchantment = record('Enchantment', { type: enchantmentType, level: integer });
const wanted = record('EnchantmentOptions', { type: enchantmentTypeOrId, level: integer });
type Wanted = ValueOf<typeof wanted>;

const levelsOf = (item: Item): Record<string, number> => item.meta?.enchantments ?? {};

/** Why it does not go on the item, if it does not. Throws for a level that no item could have. */
function obstacleTo(item: Item, { type, level }: Wanted): string | undefined {
  const { key, maxLevel, excludes } = enchantmentOf(type);
  if (level < 1 || level > maxLevel) {
    throw new EnchantmentLevelOutOfBoundsError(`The level of ${key} must be from 1 to ${maxLevel}, not ${level}.`);
  }
  if (!factsOf(item).enchantments.includes(key)) return `${key} does not suit ${item.type}.`;
  const rival = excludes.find((other) => other in levelsOf(item));
  return rival && `${key} does not go with ${rival}.`;
}

function enchanted(item: Item, one: Wanted): Item {
  const obstacle = obstacleTo(item, one);
  if (obstacle) throw new EnchantmentTypeNotCompatibleError(obstacle);
  return withMeta(item, { enchantments: { ...levelsOf(item), [enchantmentOf(one.type).key]: one.level } });
}

const { method } = membersOf<ItemComponentHandle>();
const ofType = { enchantmentType: enchantmentTypeOrId };

export const ItemEnchantableComponent = facade<ItemComponentHandle>({
  name: 'ItemEnchantableComponent',
  doc: "An item's enchantments.",
  extends: ItemComponent,
  statics: componentId(ItemComponentTypes.members.Enchantable),
  members: {
    getEnchantments: method('All but those of data packs.', {}, list(enchantment), ({ stack }) =>
      Object.entries(levelsOf(stack.item)).flatMap(([key, level]) => {
        const type = findEnchantment(key);
        return type ? [{ type, level }] : [];
      }),
    ),
    getEnchantment: method('Undefined if the item lacks it.', ofType, optional(enchantment), ({ stack }, args) => {
      const type = enchantmentOf(args.enchantmentType);
      const level = levelsOf(stack.item)[type.key];
      return level === undefined ? undefined : { type, level };
    }),
    hasEnchantment: method(
      'At any level.',
      ofType,
      boolean,
      ({ stack }, args) => enchantmentOf(args.enchantmentType).key in levelsOf(stack.item),
    ),
    canAddEnchantment: method(
      'Whether it suits the item, and goes with the others on it.',
      { enchantment: wanted },
      boolean,
      ({ stack }, args) => !obstacleTo(stack.item, args.enchantment),
    ),
    addEnchantment: method(
      'Throws unless `canAddEnchantment`.',
      { enchantment: wanted },
      nothing,
      ({ stack }, args) => {
        stack.item = enchanted(stack.item, args.enchantment);
      },
    ),
    addEnchantments: method(
      'Adds all of them, or none.',
      { enchantments: list(wanted) },
      nothing,
      ({ stack }, args) => {
        stack.item = args.enchantments.reduce(enchanted, stack.item);
      },
    ),
    removeEnchantment: method('Does nothing if the item lacks it.', ofType, nothing, ({ stack }, args) => {
      const { [enchantmentOf(args.enchantmentType).key]: _removed, ...enchantments } = levelsOf(stack.item);
      stack.item = withMeta(stack.item, { enchantments });
    }),
    removeAllEnchantments: method('Curses too.', {}, nothing, ({ stack }) => {
      stack.item = withMeta(stack.item, { enchantments: undefined });
    }),
  },
  lacks: 'slots',
});
