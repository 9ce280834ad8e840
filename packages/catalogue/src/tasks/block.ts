import type { TaskFamily } from '../declare.ts';
import { item } from '../item.ts';
import { bool, optional } from '../shapes.ts';
import { blockPosition } from '../values.ts';
import { world } from './world/values.ts';

export const blockTasks = {
  'block.breakNaturally': {
    doc: 'Breaks a block, which drops what it would if mined with `item`, or without one as if with the right tool. False for air. It raises no event and drops no experience.',
    params: { world, ...blockPosition, item: optional(item) },
    result: bool,
  },
} as const satisfies TaskFamily<'block'>;
