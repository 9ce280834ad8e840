import type { EventFamily } from '../declare.ts';
import { nullable, number, object, optional } from '../shapes.ts';
import { blockFace, blockPosition, key, uuid } from '../values.ts';
import { spot } from './entity.ts';

const projectile = { entity: uuid, projectileType: key, shooter: nullable(uuid), ...spot };

export const projectileEvents = {
  projectileLaunch: {
    doc: 'A projectile is about to fly. Tasks find it already. If cancelled, nothing is used up.',
    fields: projectile,
    cancellable: true,
    mods: {},
  },
  projectileHit: {
    doc: 'A projectile has met an entity or a block at `x`, `y`, `z`, and waits. If cancelled, it passes through that entity, or ends at that block with no effect.',
    fields: {
      ...projectile,
      velocity: object({ x: number, y: number, z: number }),
      hitEntity: nullable(uuid),
      hitBlock: optional(object({ ...blockPosition, type: key, face: blockFace })),
    },
    cancellable: true,
    mods: {},
  },
} as const satisfies EventFamily;
