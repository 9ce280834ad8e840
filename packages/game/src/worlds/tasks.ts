import type { GameTasks } from '@yeow/catalogue';
import { pluginOf } from '../data/parts.ts';
import { explained } from '../saving/explained.ts';
import type { World } from '../world/world.ts';
import type { WorldLifecycle } from './lifecycle.ts';
import type { Worlds } from './worlds.ts';

const refOf = ({ name }: World): { name: string } => ({ name });
const playersOf = ({ players }: World): string[] => [...players].map(({ uuid }) => uuid);

export const worldsTasks = (worlds: Worlds, lifecycle: WorldLifecycle) =>
  ({
    'world.get': ({ name }) => {
      const world = worlds.find(name);
      return world ? refOf(world) : null;
    },
    'world.getAll': () => worlds.all.map(refOf),
    'world.getPlayers': ({ world }) => playersOf(worlds.get(world)),
    'world.snap': ({ world: spelling }) => {
      const world = worlds.get(spelling);
      const { name, level, minY, maxY, spawn } = world;
      return { name, time: level.day.timeOfDay, minY, maxY, spawnLocation: spawn, players: playersOf(world) };
    },
    'world.create': ({ temporary, ...plan }, caller) =>
      explained(lifecycle.create(plan, { creator: pluginOf(caller), isTemporary: temporary }).then(refOf)),
    'world.load': ({ name }) => explained(lifecycle.load(name).then((world) => (world ? refOf(world) : null))),
    'world.copy': ({ world, name, temporary }, caller) =>
      explained(lifecycle.copy(world, name, { creator: pluginOf(caller), isTemporary: temporary }).then(refOf)),
    'world.unload': ({ world }) => explained(lifecycle.unload(world)),
    'world.delete': ({ world }, caller) => explained(lifecycle.delete(world, pluginOf(caller))),
    'world.save': ({ world }) => explained(lifecycle.save(worlds.get(world))),
  }) satisfies Partial<GameTasks>;
