import type { TaskFamily } from '../declare.ts';
import { item } from '../item.ts';
import {
  bool,
  choice,
  done,
  int,
  limited,
  list,
  named,
  nullable,
  object,
  optional,
  string,
  withDefault,
} from '../shapes.ts';
import { blockCoordinate, text, uuid } from '../values.ts';

const menuId = limited(string, { minLength: 1, maxLength: 256 });
const coordinate = optional(blockCoordinate);
const address = {
  id: optional(string),
  uuid: optional(uuid),
  enderChest: optional(bool),
  world: optional(string),
  x: coordinate,
  y: coordinate,
  z: coordinate,
};
const anAddress = named('InvAddress', object(address));
/** The largest inventory has 54 slots. */
const perSlot = { maxItems: 1024 };

export const inventoryTasks = {
  'inventory.create': {
    doc:
      'Makes a menu of 9 to 54 slots, in steps of 9, and gives its `id`. It lasts until it is destroyed or its plugin ' +
      'is unloaded. No click moves an item into or out of a `locked` menu, whatever the verdict on `inventoryClick`.',
    params: { id: menuId, size: int, title: text, locked: withDefault(bool, false) },
    result: string,
  },
  'inventory.destroy': {
    doc: 'Closes a menu for its viewers, and discards it with its items. An unknown `id` does nothing.',
    params: { id: string },
    result: done,
  },
  'inventory.open': {
    doc:
      'Raises `inventoryOpen`, and shows the player `uuid` the menu `id`, or else the block, or else the inventory or ' +
      'ender chest of `owner`, which is the viewer unless given. False if the event was cancelled or overtaken, or ' +
      'the viewer is dead. For an offline viewer it does nothing, and gives true.',
    params: { ...address, uuid, owner: optional(uuid) },
    result: bool,
  },
  'inventory.close': { doc: 'Closes the inventory for all its viewers.', params: address, result: done },
  'inventory.closePlayer': { doc: 'Closes whatever the player has open.', params: { uuid }, result: done },
  'inventory.getOpen': {
    doc: 'What the player has open, with the `id` of a menu. Null for nothing, or for their own window.',
    params: { uuid },
    result: nullable(object({ type: string, id: nullable(string) })),
  },
  'inventory.getViewers': { doc: 'The players whose open window shows it.', params: address, result: list(uuid) },
  'inventory.getSize': {
    doc:
      'The number of slots. An address (`InvAddress`) is the first match of `{id}` (a menu), `{uuid}` (a player, or ' +
      'with `enderChest: true` their ender chest) and `{world, x, y, z}` (a container, with both halves of a double ' +
      "chest). A player's slots are 0-8 (hotbar), 9-35, 36-39 (boots to helmet) and 40 (off hand).",
    params: address,
    result: int,
  },
  'inventory.getType': {
    doc: "`CUSTOM`, `PLAYER`, `ENDER_CHEST`, or the block's material in upper case.",
    params: address,
    result: string,
  },
  'inventory.getContents': { doc: 'One entry for each slot.', params: address, result: list(nullable(item)) },
  'inventory.setContents': {
    doc: 'Sets slots from 0 on. Later slots stay as they are, and entries past the last slot are ignored.',
    params: { ...address, items: limited(list(nullable(item)), perSlot) },
    result: done,
  },
  'inventory.getItem': { doc: 'Null for an empty slot.', params: { ...address, slot: int }, result: nullable(item) },
  'inventory.setItem': {
    doc: 'Null empties the slot. A slot takes up to 99 of any item.',
    params: { ...address, slot: int, item: optional(item) },
    result: done,
  },
  'inventory.setItems': {
    doc: 'Puts the same item in each of the slots.',
    params: { ...address, slots: limited(list(int), perSlot), item: optional(item) },
    result: done,
  },
  'inventory.fill': { doc: 'Overwrites every slot.', params: { ...address, item }, result: done },
  'inventory.clear': {
    doc: 'Empties one slot, or all of them.',
    params: { ...address, slot: optional(int) },
    result: done,
  },
  'inventory.addItem': {
    doc:
      'Gives the amount that did not fit. A player takes up to 100 stacks at once: what does not fit is dropped at ' +
      'their feet, and the result is 0, unless `dropsRest` is false.',
    params: { ...address, item, dropsRest: optional(bool) },
    result: int,
  },
  'inventory.removeItem': {
    doc: "Removes items of the same type and meta, and gives the amount not found. Of a player's slots it uses 0-35.",
    params: { ...address, item },
    result: int,
  },
  'inventory.moveSlot': {
    doc:
      'Moves as much of a slot as fits into `toSlot`, or without one into any slots that `addItem` would use. Gives ' +
      'the amount that stays behind.',
    params: { from: anAddress, fromSlot: int, to: anAddress, toSlot: optional(int) },
    result: int,
  },
  'inventory.swapSlots': {
    doc: 'Exchanges what two slots hold, in one inventory or in two.',
    params: { from: anAddress, fromSlot: int, to: anAddress, toSlot: int },
    result: done,
  },
  'inventory.transfer': {
    doc:
      'Moves exactly `item` from one inventory to the other, and `inReturn` the other way: all of it or nothing. A ' +
      'player who is offline or quitting, and a menu or container that is not there, is `gone`. Answers once the ' +
      'move is on disk.',
    params: { from: anAddress, to: anAddress, item, inReturn: optional(item) },
    result: object({ moved: bool, reason: nullable(choice('lacking', 'full', 'gone')) }),
  },
} as const satisfies TaskFamily<'inventory'>;
