import { equipmentOf, type Player } from '@yeow/game';
import { toSlot } from '../items/index.ts';
import type { Packet } from '../play/packet.ts';

/** The protocol numbers equipment as `equipmentOf` lists it. */
export function equipment({ entityId, inventory }: Player, changed?: readonly number[]): Packet {
  const stacks = equipmentOf(inventory);
  const equipments = (changed ?? [...stacks.keys()]).map((slot) => ({ slot, item: toSlot(stacks[slot]) }));
  return ['entity_equipment', { entityId, equipments }];
}
