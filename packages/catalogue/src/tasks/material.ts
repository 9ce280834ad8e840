import type { TaskFamily } from '../declare.ts';
import { bool, dictionary, either, int, list, named, number, object, optional, string } from '../shapes.ts';
import { blockState, key } from '../values.ts';

export const materialTasks = {
  'material.isSolid': { doc: 'Whether it is a block that players collide with.', params: { type: key }, result: bool },
  'material.isAir': { doc: 'Whether it is air, cave air or void air.', params: { type: key }, result: bool },
  'material.getMaxDurability': { doc: '0 for what does not wear out.', params: { type: key }, result: int },
  'material.describeBlock': {
    doc: 'A block with every property of its state, those left out at their defaults. `choices` has the values that each property can take.',
    params: { blockType: key, state: optional(blockState) },
    result: object({
      type: key,
      state: blockState,
      choices: dictionary(list(named('(string | number | bool)', either(string, number, bool)))),
      isAir: bool,
      isLiquid: bool,
      isSolid: bool,
    }),
  },
} as const satisfies TaskFamily<'material'>;
