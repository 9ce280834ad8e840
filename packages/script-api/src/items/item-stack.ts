import { NotSupportedError } from '../describe/errors.ts';
import { facade, membersOf } from '../describe/facade.ts';
import { boolean, either, integer, map, number, optional, string } from '../describe/types.ts';
import { type ItemStackHandle, itemStack } from '../handles.ts';
import { withNamespace } from './component.ts';
import { factsOf } from './facts.ts';
import { itemComponents } from './item-components.ts';
import { ITEM_LACKS, itemMembers, withAmount } from './item-members.ts';
import { itemType } from './item-type.ts';

const { property, method } = membersOf<ItemStackHandle>();

export const ItemStack = facade<ItemStackHandle>({
  name: 'ItemStack',
  doc: 'Some of one item. It is a copy: to change a slot, set it there again, or use a `ContainerSlot`.',
  create: membersOf<undefined>().method(
    '`amount` takes 1, the default, to 255, and becomes `maxAmount` at most.',
    { itemType: either(itemType, string), amount: optional(integer) },
    itemStack,
    (_, { itemType, amount = 1 }) => ({
      facade: 'ItemStack' as const,
      item: withAmount({ type: typeof itemType === 'string' ? itemType : itemType.id }, amount),
    }),
  ),
  members: {
    ...itemMembers<ItemStackHandle>({
      read: ({ item }) => item,
      write(self, item) {
        self.item = item;
      },
      writing: (member) => member,
    }),
    ...itemComponents,
    localizationKey: property(
      'The key of its name, for `translate`.',
      string,
      ({ item }) => factsOf(item).translationKey,
    ),
    clone: method('A copy, with all its data.', {}, itemStack, (self) => ({ ...self })),
    matches: method(
      'Whether it is of this type. Items have no `states` in Java Edition, so giving any throws.',
      { itemName: string, states: optional(map(either(boolean, number, string))) },
      boolean,
      ({ item }, { itemName, states = {} }) => {
        if (Object.keys(states).length > 0)
          throw new NotSupportedError('ItemStack.matches: states is not supported by Yeow.');
        return item.type === withNamespace(itemName.toLowerCase());
      },
    ),
  },
  lacks: `${ITEM_LACKS} weight`,
});
