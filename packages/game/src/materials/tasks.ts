import type { Handlers } from '@yeow/catalogue';
import type { Materials } from './materials.ts';

export const materialTasks = (materials: Materials): Handlers<'material'> => ({
  'material.isSolid': ({ type }) => materials.get(type).block?.isSolid ?? false,
  'material.isAir': ({ type }) => materials.get(type).block?.isAir ?? false,
  'material.getMaxDurability': ({ type }) => materials.get(type).item?.maxDurability ?? 0,
  'material.describeBlock': ({ blockType, state: properties }) => {
    const state = materials.stateOf(blockType, properties);
    const type = materials.typeOf(state);
    const { key, choices, isAir, isFluid: isLiquid, isSolid } = type;
    return { type: key, state: type.describe(state), choices, isAir, isLiquid, isSolid };
  },
});
