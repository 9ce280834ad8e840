import type { TaskFamily } from '../declare.ts';
import { bool, int } from '../shapes.ts';
import { key } from '../values.ts';

export const materialTasks = {
  'material.isSolid': { doc: 'Whether it is a block that players collide with.', params: { type: key }, result: bool },
  'material.isAir': { doc: 'Whether it is air, cave air or void air.', params: { type: key }, result: bool },
  'material.getMaxDurability': { doc: '0 for what does not wear out.', params: { type: key }, result: int },
} as const satisfies TaskFamily<'material'>;
