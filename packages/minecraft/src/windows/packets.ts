import { type InventoryUpdate, type ItemStack, type Layout, OWN_WINDOW, ownWindowStacks } from '@yeow/game';
import { toSlot } from '../items/index.ts';
import type { Packet, PacketTable } from '../play/packet.ts';
import { toNbt } from '../text/index.ts';
import { data } from '../wire/protocol.ts';
import { equipment } from './equipment.ts';

/** Ids in the registry of menus. */
const MENU_TYPES: Readonly<Record<Layout, number>> = {
  '9x1': 0,
  '9x2': 1,
  '9x3': 2,
  '9x4': 3,
  '9x5': 4,
  '9x6': 5,
  '3x3': 6,
  blastFurnace: 10,
  crafting: 12,
  furnace: 14,
  hopper: 16,
  shulkerBox: 20,
  smoker: 22,
};

/** The block action that tells a chest or a shulker box how many look into it. */
const OPENERS = 1;

type Stack = ItemStack | undefined;

function contents(windowId: number, stateId: number, stacks: readonly Stack[], cursor: Stack): Packet {
  return ['window_items', { windowId, stateId, items: stacks.map(toSlot), carriedItem: toSlot(cursor) }];
}

export const windowPackets: PacketTable<InventoryUpdate> = {
  inventory: ({ player: { inventory }, stateId }) => {
    const all = contents(OWN_WINDOW, stateId ?? 0, ownWindowStacks(inventory), inventory.cursor.slots[0]);
    return stateId === undefined ? [all, ['held_item_slot', { slot: inventory.heldSlot }]] : [all];
  },
  heldSlot: ({ slot }) => [['held_item_slot', { slot }]],
  equipped: ({ player, changed }) => [equipment(player, changed)],
  windowOpened: ({ windowId, layout, title }) => [
    ['open_window', { windowId, inventoryType: MENU_TYPES[layout], windowTitle: toNbt(title) }],
  ],
  windowFilled: ({ windowId, stateId, stacks, cursor }) => [contents(windowId, stateId, stacks, cursor)],
  windowSlot: ({ windowId, stateId, slot, stack }) => [['set_slot', { windowId, stateId, slot, item: toSlot(stack) }]],
  windowGauge: ({ windowId, gauge, value }) => [['craft_progress_bar', { windowId, property: gauge, value }]],
  cursor: ({ stack }) => [['set_cursor_item', { contents: toSlot(stack) }]],
  windowClosed: ({ windowId }) => [['close_window', { windowId }]],
  lid: ({ position, type, isOpen }) => {
    const blockId = data.blocksByName[type.name]?.id;
    return [['block_action', { location: position, byte1: OPENERS, byte2: Number(isOpen), blockId }]];
  },
};
