import type { TaskFamily } from '../../declare.ts';
import { int, limited, list, named, object, optional } from '../../shapes.ts';
import { blockPosition, blockState, key } from '../../values.ts';
import { world } from './values.ts';

const corner = named('{x, y, z}', object(blockPosition));

export const editTasks = {
  'world.fill': {
    doc: 'Fills the box between two corners, or only the block types in `replace`. Gives the number of blocks changed.',
    params: {
      world,
      from: corner,
      to: corner,
      blockType: key,
      state: optional(blockState),
      replace: optional(limited(list(key), { maxItems: 2048 })),
    },
    result: int,
  },
} as const satisfies TaskFamily<'world'>;
