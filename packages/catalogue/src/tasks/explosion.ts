import type { TaskFamily } from '../declare.ts';
import { point } from '../entity-values.ts';
import { bool, done, limited, number, optional, withDefault } from '../shapes.ts';
import { uuid } from '../values.ts';
import { world } from './world/values.ts';

export const explosionTasks = {
  'world.createExplosion': {
    doc: 'Raises `blockExplode`, with `source` as the entity to blame. False if that was cancelled. TNT has a `power` of 4, and the most is 1,000. It reaches 32 blocks at most.',
    params: {
      world,
      ...point,
      power: withDefault(limited(number, { minimum: 0, maximum: 1000 }), 4),
      setFire: withDefault(bool, false),
      breakBlocks: withDefault(bool, true),
      source: optional(uuid),
    },
    result: bool,
  },
  'world.strikeLightning': {
    doc: 'Hurts and burns what lives within 3 blocks.',
    params: { world, ...point },
    result: done,
  },
  'world.strikeLightningEffect': { doc: 'Only its flash and thunder.', params: { world, ...point }, result: done },
} as const satisfies TaskFamily<'world'>;
