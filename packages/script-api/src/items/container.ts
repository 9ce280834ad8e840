import { ArgumentOutOfBoundsError, InvalidContainerError } from '../describe/errors.ts';
import { facade, lasting, membersOf } from '../describe/facade.ts';
import { boolean, instance, integer, nothing, optional } from '../describe/types.ts';
import { type Item, type ItemStackHandle, itemStack, itemStackOf } from '../handles.ts';
import { task } from '../run/link.ts';
import { type Address, absenceAt, sizeOf } from './addresses.ts';
import { containerSlot, slotAt } from './container-slot.ts';
import { isAlike } from './facts.ts';

export interface ContainerHandle {
  readonly facade: 'Container';
  readonly address: Address;
}
export const container = instance<ContainerHandle>('Container');
export const containerAt = (address: Address): ContainerHandle => ({ facade: 'Container', address });

function gone({ address }: ContainerHandle): Error | undefined {
  const absence = absenceAt(address);
  return absence === undefined ? undefined : new InvalidContainerError(`The container is not valid. ${absence}`);
}

function addressOf(other: ContainerHandle): Address {
  const error = gone(other);
  if (error) throw error;
  return other.address;
}

function slotIn({ address }: ContainerHandle, slot: number): number {
  const size = sizeOf(address);
  if (slot >= 0 && slot < size) return slot;
  throw new ArgumentOutOfBoundsError(`The container has slots 0 to ${size - 1}, and no slot ${slot}.`);
}

const contentsOf = ({ address }: ContainerHandle) => task('inventory.getContents', address).slice(0, sizeOf(address));
const itemAt = (self: ContainerHandle, slot: number) =>
  task('inventory.getItem', { ...self.address, slot: slotIn(self, slot) });
const found = (index: number): number | undefined => (index < 0 ? undefined : index);
const like =
  ({ item }: ItemStackHandle) =>
  (there: Item | null) =>
    there !== null && isAlike(there, item);

function route(from: ContainerHandle, fromSlot: number, to: ContainerHandle, toSlot: number) {
  return { from: from.address, fromSlot: slotIn(from, fromSlot), to: addressOf(to), toSlot: slotIn(to, toSlot) };
}

const { property, method, action } = membersOf<ContainerHandle>();

export const Container = facade<ContainerHandle>({
  name: 'Container',
  doc: "The slots of a player or a block. A player's are the hotbar, 0 to 8, and the rest, 9 to 35.",
  gone,
  members: {
    isValid: lasting(
      property('False while its player is away, or its block is gone or not loaded.', boolean, (self) => !gone(self)),
    ),
    size: property('Its number of slots.', integer, ({ address }) => sizeOf(address)),
    emptySlotsCount: property(
      'How many hold nothing.',
      integer,
      (self) => contentsOf(self).filter((item) => !item).length,
    ),

    getItem: method('A copy of what the slot holds.', { slot: integer }, optional(itemStack), (self, { slot }) =>
      itemStackOf(itemAt(self, slot)),
    ),
    getSlot: method(
      'The slot itself, whatever it holds from now on.',
      { slot: integer },
      containerSlot,
      (self, { slot }) => slotAt(self.address, slotIn(self, slot)),
    ),
    contains: method('Whether `find` finds it.', { itemStack }, boolean, (self, { itemStack }) =>
      contentsOf(self).some(like(itemStack)),
    ),
    find: method(
      'The first slot with such an item, in any amount.',
      { itemStack },
      optional(integer),
      (self, { itemStack }) => found(contentsOf(self).findIndex(like(itemStack))),
    ),
    findLast: method(
      'The last slot with such an item, in any amount.',
      { itemStack },
      optional(integer),
      (self, { itemStack }) => found(contentsOf(self).findLastIndex(like(itemStack))),
    ),
    firstItem: method('The first slot that holds anything.', {}, optional(integer), (self) =>
      found(contentsOf(self).findIndex(Boolean)),
    ),
    firstEmptySlot: method('The first slot that holds nothing.', {}, optional(integer), (self) =>
      found(contentsOf(self).indexOf(null)),
    ),

    setItem: action(
      'Replaces what the slot holds, or with nothing empties it.',
      { slot: integer, itemStack: optional(itemStack) },
      nothing,
      (self, { slot, itemStack }) =>
        task('inventory.setItem', { ...self.address, slot: slotIn(self, slot), item: itemStack?.item }),
    ),
    addItem: action(
      'Tops up such stacks, then fills empty slots. Returns what did not fit.',
      { itemStack },
      optional(itemStack),
      ({ address }, { itemStack }) => addTo(address, itemStack),
    ),
    clearAll: action('Empties every slot.', {}, nothing, ({ address }) =>
      task('inventory.setItems', { ...address, slots: [...Array(sizeOf(address)).keys()] }),
    ),
    moveItem: action(
      'Moves as much of a slot as fits into another. The rest stays.',
      { fromSlot: integer, toSlot: integer, toContainer: container },
      nothing,
      (self, { fromSlot, toSlot, toContainer }) =>
        task('inventory.moveSlot', route(self, fromSlot, toContainer, toSlot)),
    ),
    swapItems: action(
      'Exchanges what two slots hold.',
      { slot: integer, otherSlot: integer, otherContainer: container },
      nothing,
      (self, { slot, otherSlot, otherContainer }) =>
        task('inventory.swapSlots', route(self, slot, otherContainer, otherSlot)),
    ),
    transferItem: action(
      'Moves as much of a slot as fits into a container. Returns a copy of the rest, which stays.',
      { fromSlot: integer, toContainer: container },
      optional(itemStack),
      (self, { fromSlot, toContainer }) => {
        const move = { from: self.address, fromSlot: slotIn(self, fromSlot), to: addressOf(toContainer) };
        return task('inventory.moveSlot', move) > 0 ? itemStackOf(itemAt(self, fromSlot)) : undefined;
      },
    ),
  },
  lacks: 'containerRules weight',
});

/** Gives what did not fit. */
export function addTo(address: Address, { item }: ItemStackHandle): ItemStackHandle | undefined {
  const amount = task('inventory.addItem', { ...address, item, dropsRest: false });
  return amount > 0 ? itemStackOf({ ...item, amount }) : undefined;
}
