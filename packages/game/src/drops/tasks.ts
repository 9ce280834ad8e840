import { type Caller, type CheckedItem, type GameTasks, TaskError } from '@yeow/catalogue';
import type { ItemStack, Items } from '../items/index.ts';
import type { Point } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import type { Worlds } from '../worlds/worlds.ts';
import type { Drops } from './drops.ts';
import { MAX_PER_CHUNK, MAX_PER_WORLD } from './litter.ts';

const MAX_AMOUNT = 2 ** 31 - 1;

interface Parts {
  readonly worlds: Worlds;
  readonly items: Items;
  readonly drops: Drops;
}

export function dropTasks({ worlds, items, drops }: Parts) {
  function stackOf(item: CheckedItem, caller: Caller): ItemStack | undefined {
    if (item.amount > MAX_AMOUNT) throw new TaskError(`"amount" must be at most ${MAX_AMOUNT}, not ${item.amount}`);
    return items.fromPlugin(item, caller);
  }

  function requireRoom(world: World, at: Point): void {
    if (drops.hasRoom(world, at)) return;
    throw new TaskError(
      `Too many dropped items at ${at.x}, ${at.z} in ${world.name}: ` +
        `a chunk takes ${MAX_PER_CHUNK} and a world ${MAX_PER_WORLD}`,
      'IllegalStateException',
    );
  }

  return {
    'world.dropItem': ({ world: name, x, y, z, item, itemType, amount }, caller) => {
      const world = worlds.get(name);
      const given = item ?? (itemType ? { type: itemType, amount } : undefined);
      if (!given) throw new TaskError('"item" or "itemType" is needed');
      const stack = stackOf(given, caller);
      if (!stack) return;
      requireRoom(world, { x, y, z });
      drops.scatter(world, { x, y, z }, [stack]);
    },
    'world.spawnItem': ({ world: name, x, y, z, item }, caller) => {
      const world = worlds.get(name);
      const stack = stackOf(item, caller);
      if (!stack) throw new TaskError(`"item" must be at least one of an item, not ${item.amount} of ${item.type}`);
      requireRoom(world, { x, y, z });
      return drops.spawn(world, { x, y, z }, stack);
    },
  } satisfies Partial<GameTasks>;
}
