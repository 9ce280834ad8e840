import type { EventFamily } from '../declare.ts';
import { item } from '../item.ts';
import { int, number, string } from '../shapes.ts';
import { key, uuid } from '../values.ts';
import { actor } from './player.ts';

const fields = { ...actor, itemType: key, amount: int, item, world: string, x: number, y: number, z: number };

export const dropEvents = {
  playerDropItem: {
    doc: 'A player is about to throw `item`, from this place. It is still in its slot.',
    fields,
    cancellable: true,
    mods: {},
  },
  playerPickupItem: {
    doc:
      'A player is about to pick up `item`: as much as fits, of the entity `entityId` at this place. ' +
      'If it is cancelled, that player tries again after 20 ticks.',
    fields: { ...fields, entityId: uuid },
    cancellable: true,
    mods: {},
  },
} as const satisfies EventFamily;
