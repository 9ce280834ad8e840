import type { TaskFamily } from '../declare.ts';
import { done, int, list, nullable, object, optional, string } from '../shapes.ts';
import { blockCoordinate, blockPosition, blockState, key, location, uuid } from '../values.ts';

const world = string;
const worldRef = object({ name: string });

export const worldTasks = {
  'world.get': { doc: 'Finds a world by name.', params: { name: string }, result: nullable(worldRef) },
  'world.getAll': { doc: 'Every world.', params: {}, result: list(worldRef) },
  'world.getTime': { doc: 'The time of day in ticks, 0 to 23999.', params: { world }, result: int },
  'world.setTime': { doc: 'Sets the time of day, modulo 24000.', params: { world, value: int }, result: done },
  'world.getBlock': {
    doc: 'Reads a block, with every property of its state. Above and below the world it is `minecraft:void_air`.',
    params: { world, ...blockPosition },
    result: object({ type: key, state: blockState, ...blockPosition, world }),
  },
  'world.setBlock': {
    doc: 'Writes a block. Properties left out of `state` take their defaults. A `y` outside the world is an error.',
    params: { world, ...blockPosition, blockType: key, state: optional(blockState) },
    result: done,
  },
  'world.getHighestBlockY': {
    doc: 'The y of the top block that stops motion or holds a fluid; one below the world for an empty column.',
    params: { world, x: blockCoordinate, z: blockCoordinate },
    result: int,
  },
  'world.snap': {
    doc: 'The commonly read fields in one task. Blocks fit from `minY` to `maxY`, both included.',
    params: { world },
    result: object({ name: string, time: int, minY: int, maxY: int, spawnLocation: location, players: list(uuid) }),
  },
} as const satisfies TaskFamily<'world'>;
