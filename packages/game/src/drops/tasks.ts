import { type Caller, type CheckedItem, type GameTasks, TaskError } from '@yeow/catalogue';
import type { ItemStack, Items } from '../items/index.ts';
import type { Worlds } from '../worlds/worlds.ts';
import type { Drops } from './drops.ts';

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

  return {
    'world.dropItem': ({ world: name, x, y, z, item, itemType, amount }, caller) => {
      const world = worlds.get(name);
      const given = item ?? (itemType ? { type: itemType, amount } : undefined);
      if (!given) throw new TaskError('"item" or "itemType" is needed');
      const stack = stackOf(given, caller);
      if (!stack) return;
      drops.requireRoom(world, { x, y, z });
      drops.scatter(world, { x, y, z }, [stack]);
    },
    'world.spawnItem': ({ world: name, x, y, z, item }, caller) => {
      const world = worlds.get(name);
      const stack = stackOf(item, caller);
      if (!stack) throw new TaskError(`"item" must be at least one of an item, not ${item.amount} of ${item.type}`);
      drops.requireRoom(world, { x, y, z });
      return drops.spawn(world, { x, y, z }, stack);
    },
  } satisfies Partial<GameTasks>;
}
