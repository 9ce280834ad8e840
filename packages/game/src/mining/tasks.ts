import type { GameTasks } from '@yeow/catalogue';
import { Block } from '../building/blocks.ts';
import type { Items } from '../items/index.ts';
import type { Materials } from '../materials/materials.ts';
import type { Worlds } from '../worlds/worlds.ts';
import type { Mining } from './mining.ts';

interface Parts {
  readonly worlds: Worlds;
  readonly materials: Materials;
  readonly items: Items;
  readonly mining: Mining;
}

export const miningTasks = ({ worlds, materials, items, mining }: Parts) =>
  ({
    'block.breakNaturally': ({ world: name, x, y, z, item }, caller) => {
      const world = worlds.get(name);
      const tool = item ? items.fromPlugin(item, caller) : null;
      if (!world.holdsHeight(y)) return false;
      return world.chunks.use(x >> 4, z >> 4, (chunk) => {
        const block = new Block(materials, world, { x, y, z }, chunk.get(x, y, z));
        if (!block.type.isAir) mining.breakWith(block, tool);
        return !block.type.isAir;
      });
    },
  }) satisfies Partial<GameTasks>;
