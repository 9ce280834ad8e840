import type { Player } from '@yeow/game';
import { toSlot } from '../items/index.ts';
import type { Packet } from '../play/packet.ts';

/** By equipment slot, after the two hands: the game's slots for boots to helmet. */
const ARMOR_SLOTS = [36, 37, 38, 39];

export function equipment({ entityId, inventory }: Player): Packet {
  const stacks = [inventory.inHand('main'), inventory.inHand('off'), ...ARMOR_SLOTS.map((at) => inventory.slots[at])];
  return ['entity_equipment', { entityId, equipments: stacks.map((stack, slot) => ({ slot, item: toSlot(stack) })) }];
}
