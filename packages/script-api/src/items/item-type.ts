import { facade, membersOf } from '../describe/facade.ts';
import { type Handle, instance, list, optional, string } from '../describe/types.ts';
import { task } from '../run/link.ts';
import { factsOf } from './facts.ts';

export interface ItemTypeHandle {
  readonly facade: 'ItemType';
  readonly id: string;
}
export const itemType = instance<ItemTypeHandle>('ItemType');
export const itemTypeOf = (id: string): ItemTypeHandle => ({ facade: 'ItemType', id });

const { property } = membersOf<ItemTypeHandle>();
const { method } = membersOf<undefined>();

export const ItemType = facade<ItemTypeHandle>({
  name: 'ItemType',
  doc: 'A kind of item.',
  key: ({ id }) => id,
  members: {
    id: property("Java Edition's id, such as `minecraft:bread`.", string, ({ id }) => id),
    localizationKey: property(
      'The key of its name, for `translate`.',
      string,
      ({ id }) => factsOf({ type: id }).translationKey,
    ),
  },
});

export const ItemTypes = facade<Handle>({
  name: 'ItemTypes',
  doc: 'The kinds of item.',
  members: {},
  statics: {
    get: method('Undefined for air, or what is no item.', { itemId: string }, optional(itemType), (_, { itemId }) => {
      const facts = task('item.describe', { item: { type: itemId } });
      return facts ? itemTypeOf(facts.item.type) : undefined;
    }),
    getAll: method('All but air.', {}, list(itemType), () =>
      task('server.getItems', {})
        .filter((id) => id !== 'minecraft:air')
        .map(itemTypeOf),
    ),
  },
});
