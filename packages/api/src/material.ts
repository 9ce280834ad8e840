import type { BlockState, TaskResult } from '@yeow/catalogue';
import type { ItemStack } from './item-stack.ts';
import { send, type TaskOptions } from './tasks.ts';

/** Facts about block and item types. A type may leave out `minecraft:`. */
export const Material = {
  /** Whether it is a block that players collide with. */
  isSolid(type: string, options?: TaskOptions): Promise<boolean> {
    return send('material.isSolid', { type }, options);
  },

  /** Whether it is air, cave air or void air. */
  isAir(type: string, options?: TaskOptions): Promise<boolean> {
    return send('material.isAir', { type }, options);
  },

  /** A block with its whole state, and the values that each property can take. Rejects for one that cannot be. */
  describeBlock(
    type: string,
    state?: BlockState,
    options?: TaskOptions,
  ): Promise<TaskResult<'material.describeBlock'>> {
    return send('material.describeBlock', { blockType: type, state }, options);
  },

  /** An item as a slot would give it back, with its limits. Null for air, or what is no item. */
  describeItem(item: ItemStack, options?: TaskOptions): Promise<TaskResult<'item.describe'>> {
    return send('item.describe', { item }, options);
  },

  /** Every enchantment, with its highest level and those that it does not go with. */
  getEnchantments(options?: TaskOptions): Promise<TaskResult<'item.getEnchantments'>> {
    return send('item.getEnchantments', {}, options);
  },

  /** How many uses wear the item out; 0 for what never wears out. */
  getMaxDurability(type: string, options?: TaskOptions): Promise<number> {
    return send('material.getMaxDurability', { type }, options);
  },
};
