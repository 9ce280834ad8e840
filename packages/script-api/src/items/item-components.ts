import { ArgumentOutOfBoundsError } from '../describe/errors.ts';
import { facade, membersOf } from '../describe/facade.ts';
import { boolean, enumeration, integer } from '../describe/types.ts';
import type { ItemStackHandle } from '../handles.ts';
import { Component, type ComponentHandle, componentId, componentMembers } from './component.ts';
import { factsOf, withMeta } from './facts.ts';

export const ItemComponentTypes = enumeration('ItemComponentTypes', {
  BlockDynamicProperties: 'minecraft:block_actor_dynamic_properties',
  Book: 'minecraft:book',
  Compostable: 'minecraft:compostable',
  Cooldown: 'minecraft:cooldown',
  Durability: 'minecraft:durability',
  Dyeable: 'minecraft:dyeable',
  Enchantable: 'minecraft:enchantable',
  Food: 'minecraft:food',
  Inventory: 'minecraft:inventory',
  Potion: 'minecraft:potion',
});
const IDS = ItemComponentTypes.members;

/** The items that have each in Bedrock. Yeow does not know which compost. */
const LACKED = Object.entries({
  [IDS.Book]: /:writ(able|ten)_book$/,
  [IDS.Compostable]: /./,
  [IDS.Cooldown]: /:(ender_pearl|chorus_fruit|wind_charge|goat_horn|shield|\w+_spear)$/,
  [IDS.Dyeable]: /:(leather_\w+|wolf_armor)$/,
  [IDS.Inventory]: /bundle$/,
  [IDS.Potion]: /potion$/,
});

export interface ItemComponentHandle extends ComponentHandle {
  readonly stack: ItemStackHandle;
}

export const itemComponents = componentMembers<ItemStackHandle>({
  base: 'ItemComponent',
  built(stack): ItemComponentHandle[] {
    const { maxDurability, enchantments } = factsOf(stack.item);
    const isEnchantable = enchantments.length > 0 || stack.item.meta?.enchantments;
    return [
      ...(maxDurability > 0 ? [{ facade: 'ItemDurabilityComponent', typeId: IDS.Durability, stack }] : []),
      ...(isEnchantable ? [{ facade: 'ItemEnchantableComponent', typeId: IDS.Enchantable, stack }] : []),
    ];
  },
  lacked: ({ item }) => [
    ...LACKED.filter(([, types]) => types.test(item.type)).map(([id]) => id),
    ...(factsOf(item).isFood ? [IDS.Food] : []),
  ],
});

const { property } = membersOf<ItemComponentHandle>();

export const ItemComponent = facade<ItemComponentHandle>({
  name: 'ItemComponent',
  doc: 'It reads and changes the `ItemStack` that it came from.',
  extends: Component,
  members: {},
});

export const ItemDurabilityComponent = facade<ItemComponentHandle>({
  name: 'ItemDurabilityComponent',
  doc: 'The wear of a tool, a weapon or armour.',
  extends: ItemComponent,
  statics: componentId(IDS.Durability),
  members: {
    maxDurability: property('The damage that wears it out.', integer, ({ stack }) => factsOf(stack.item).maxDurability),
    damage: property(
      'From 0 to `maxDurability`.',
      integer,
      ({ stack }) => stack.item.meta?.damage ?? 0,
      ({ stack }, damage) => {
        const { maxDurability } = factsOf(stack.item);
        if (damage < 0 || damage > maxDurability) {
          throw new ArgumentOutOfBoundsError(
            `The damage of ${stack.item.type} must be from 0 to ${maxDurability}, not ${damage}.`,
          );
        }
        stack.item = withMeta(stack.item, { damage });
      },
    ),
    unbreakable: property(
      'Whether it never wears.',
      boolean,
      ({ stack }) => stack.item.meta?.unbreakable ?? false,
      ({ stack }, unbreakable) => {
        stack.item = withMeta(stack.item, { unbreakable });
      },
    ),
  },
  lacks: 'getDamageChance getDamageChanceRange',
});
