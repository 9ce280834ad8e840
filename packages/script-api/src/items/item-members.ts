import { ArgumentOutOfBoundsError } from '../describe/errors.ts';
import { type Member, type Members, membersOf } from '../describe/facade.ts';
import { boolean, either, integer, list, nothing, optional, string } from '../describe/types.ts';
import { type Item, itemStack } from '../handles.ts';
import { rawMessage } from '../text/messages.ts';
import { amountOf, factsOf, isAlike } from './facts.ts';
import { itemProperties } from './item-properties.ts';
import { itemType, itemTypeOf } from './item-type.ts';
import { readLines, withLines } from './spelling.ts';

const MAX_AMOUNT = 255;
const MAX_NAME_LENGTH = 255;

/** Where an `ItemStack` or a `ContainerSlot` has its item. */
export interface ItemHolder<Self> {
  read(self: Self): Item;
  write(self: Self, item: Item): void;
  /** Marks a member that writes. */
  writing(member: Member<Self>): Member<Self>;
}

/** More than fit in a slot are as many as fit. */
export function withAmount(item: Item, amount: number): Item {
  if (amount < 1 || amount > MAX_AMOUNT) {
    throw new ArgumentOutOfBoundsError(`An item's amount must be from 1 to ${MAX_AMOUNT}, not ${amount}.`);
  }
  const facts = factsOf(item);
  return { ...facts.item, amount: Math.min(amount, facts.maxAmount) };
}

function withName(item: Item, name: string | undefined): Item {
  if (name && name.length > MAX_NAME_LENGTH) {
    throw new ArgumentOutOfBoundsError(`An item's nameTag may have ${MAX_NAME_LENGTH} characters, not ${name.length}.`);
  }
  return withLines(item, 'displayName', name ? [name] : []);
}

export function itemMembers<Self>(holder: ItemHolder<Self>): Members<Self> {
  const { property, method } = membersOf<Self>();
  const { read, write, writing } = holder;
  const isStackable = (self: Self) => factsOf(read(self)).maxAmount > 1;
  return {
    typeId: property("Java Edition's id, such as `minecraft:bread`.", string, (self) => read(self).type),
    type: property('Its kind.', itemType, (self) => itemTypeOf(read(self).type)),
    amount: writing(
      property(
        'It takes 1 to 255, and becomes `maxAmount` at most.',
        integer,
        (self) => amountOf(read(self)),
        (self, amount) => write(self, withAmount(read(self), amount)),
      ),
    ),
    maxAmount: property('How many fit in a slot.', integer, (self) => factsOf(read(self)).maxAmount),
    isStackable: property('Whether a slot takes more than one.', boolean, isStackable),
    isStackableWith: method(
      'Whether the two could share a slot. Their amounts do not count.',
      { itemStack },
      boolean,
      (self, { itemStack }) => isAlike(read(self), itemStack.item) && isStackable(self),
    ),
    nameTag: writing(
      property(
        'Its given name, of up to 255 characters. An empty one removes it.',
        optional(string),
        (self) => readLines(read(self), 'displayName')[0],
        (self, name) => write(self, withName(read(self), name)),
      ),
    ),
    getLore: method('The lines under its name.', {}, list(string), (self) => readLines(read(self), 'lore')),
    setLore: writing(
      method(
        'Sets the lines under its name, up to 256, or with none removes them.',
        { loreList: optional(list(either(string, rawMessage))) },
        nothing,
        (self, { loreList = [] }) => write(self, withLines(read(self), 'lore', loreList)),
      ),
    ),
    ...itemProperties(holder),
  };
}

export const ITEM_LACKS =
  'getCanDestroy getCanPlaceOn getRawLore getTags hasTag keepOnDeath lockMode setCanDestroy setCanPlaceOn';
