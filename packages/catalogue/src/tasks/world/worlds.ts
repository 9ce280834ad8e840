import type { TaskFamily } from '../../declare.ts';
import {
  bool,
  choice,
  done,
  either,
  int,
  limited,
  list,
  nullable,
  number,
  object,
  optional,
  string,
  withDefault,
} from '../../shapes.ts';
import { key, location, uuid } from '../../values.ts';
import { environment, world, worldRef } from './values.ts';

const name = limited(string, {
  pattern: '^\\w[\\w-]{0,63}$',
  patternHint: 'up to 64 letters, digits, underscores and dashes',
});
const layer = object({ block: key, height: withDefault(limited(int, { minimum: 1, maximum: 384 }), 1) });

export const worldsTasks = {
  'world.get': { doc: 'Finds a loaded world by name.', params: { name: string }, result: nullable(worldRef) },
  'world.getAll': { doc: 'The loaded worlds, the main one first.', params: {}, result: list(worldRef) },
  'world.getPlayers': { doc: 'The players in the world.', params: { world }, result: list(uuid) },
  'world.snap': {
    doc: 'The commonly read fields in one task. Blocks fit from `minY` to `maxY`, both included.',
    params: { world },
    result: object({ name: string, time: int, minY: int, maxY: int, spawnLocation: location, players: list(uuid) }),
  },
  'world.create': {
    doc: 'Makes a world, or loads it as it is if it exists. `layers` go from the bottom up.',
    params: {
      name,
      terrain: optional(choice('flat', 'void', 'noise')),
      layers: optional(limited(list(layer), { maxItems: 384 })),
      biome: optional(key),
      seed: optional(either(key, number)),
      environment: optional(environment),
      temporary: withDefault(bool, false),
    },
    result: worldRef,
  },
  'world.load': {
    doc: 'Loads a world from its folder. Null if there is none.',
    params: { name: key },
    result: nullable(worldRef),
  },
  'world.copy': {
    doc: 'Copies a world, loaded or not, and loads the copy. A temporary one is gone when the server stops.',
    params: { world: key, name, temporary: withDefault(bool, true) },
    result: worldRef,
  },
  'world.save': { doc: "Answers once the world's changes so far are on disk.", params: { world }, result: done },
  'world.unload': {
    doc: 'Saves and unloads a world, or discards a temporary one. Its players go to the main spawn.',
    params: { world },
    result: done,
  },
  'world.delete': {
    doc: 'Deletes a world that this plugin made, with its persistent data. Its players go to the main spawn.',
    params: { world: key },
    result: done,
  },
} as const satisfies TaskFamily<'world'>;
