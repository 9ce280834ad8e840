import type { TaskFamily } from '../declare.ts';
import { item } from '../item.ts';
import { done, int, limited, optional, withDefault } from '../shapes.ts';
import { coordinate, key, uuid } from '../values.ts';
import { world } from './world/values.ts';

const place = { world, x: coordinate, y: coordinate, z: coordinate };
const amount = withDefault(limited(int, { maximum: 2 ** 31 - 1 }), 1);

export const dropTasks = {
  'world.dropItem': {
    doc:
      'Drops `item`, or else `amount` of `itemType`, in stacks that can be picked up after 10 ticks. Air drops ' +
      'nothing. Fails in a chunk with 1,024 dropped items, or a world with 65,536.',
    params: { ...place, item: optional(item), itemType: optional(key), amount },
    result: done,
  },
  'world.spawnItem': {
    doc: 'Drops `item` as one entity, whatever its amount, and gives its UUID. Fails for air, and as `dropItem` does.',
    params: { ...place, item },
    result: uuid,
  },
} as const satisfies TaskFamily<'world'>;
