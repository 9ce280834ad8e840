import type { EventFamily } from '../declare.ts';
import { int, list, nullable, number, object, string } from '../shapes.ts';
import { blockPosition, key, uuid } from '../values.ts';
import { spot, subject } from './entity.ts';

const blast = {
  source: nullable(uuid),
  power: number,
  blockCount: int,
  blocks: list(object({ ...blockPosition, type: key })),
};
const mods = { blocks: list(object(blockPosition)) };

export const explosionEvents = {
  entityExplode: {
    doc: 'An entity such as TNT is about to explode and break `blocks`. `source` is who lit it, even if they have left since. A block that is taken from the list stays, and one that is added is ignored. Cancelling spares all blocks, and nobody sees or hears it. Entities are still hurt, and all but players are pushed.',
    fields: { ...subject, ...spot, ...blast },
    cancellable: true,
    mods,
  },
  blockExplode: {
    doc: 'The same for an explosion that is no entity, as from `world.createExplosion`. `block` is the type at its centre.',
    fields: { block: key, world: string, ...blockPosition, ...blast },
    cancellable: true,
    mods,
  },
} as const satisfies EventFamily;
