import type { Controls, InventoryUpdate } from '@yeow/game';
import { fromSlot, toSlot, type UntrustedSlot } from '../items/index.ts';
import type { Listeners, PacketTable } from '../play/packet.ts';
import { equipment } from './equipment.ts';
import { WINDOW_SLOTS } from './slots.ts';

export { equipment };

/** The creative screen's way to throw an item away. */
const OUTSIDE_THE_WINDOW = -1;

export const windowPackets: PacketTable<InventoryUpdate> = {
  inventory: ({ player: { inventory } }) => {
    const items = WINDOW_SLOTS.map((slot) => toSlot(slot === undefined ? undefined : inventory.slots[slot]));
    return [
      ['window_items', { windowId: 0, stateId: 0, items, carriedItem: toSlot(undefined) }],
      ['held_item_slot', { slot: inventory.heldSlot }],
    ];
  },
  windowOpened: () => [],
  windowClosed: ({ windowId }) => [['close_window', { windowId }]],
  equipped: ({ player }) => [equipment(player)],
};

interface WindowPackets {
  held_item_slot: { slotId: number };
  set_creative_slot: { slot: number; item: UntrustedSlot };
  window_click: object;
}

export const windowListeners = (controls: Controls): Listeners<WindowPackets> => ({
  held_item_slot: ({ slotId }) => controls.holdSlot(slotId),
  set_creative_slot: ({ slot, item }) => {
    const own = WINDOW_SLOTS[slot];
    const stack = fromSlot(item);
    if (own !== undefined && stack) controls.conjure(own, stack.itemId, stack.count, stack.components);
    // The screen's bin empties every slot, the crafting grid first. An answer to that would bring the others back.
    else if (slot !== OUTSIDE_THE_WINDOW && item.itemCount !== 0) controls.rearrange();
  },
  window_click: () => controls.rearrange(),
});
