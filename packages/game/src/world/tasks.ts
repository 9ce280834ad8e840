import { type HandlerResult, type Handlers, TaskError } from '@yeow/catalogue';
import type { Materials } from '../materials/materials.ts';
import type { Roster } from '../players/roster.ts';
import { isWithinHeight, MAX_Y, MIN_Y } from './dimensions.ts';
import type { World } from './world.ts';

export function worldTasks(world: World, materials: Materials, roster: Roster): Handlers<'world'> {
  const { chunks } = world;
  const voidAir = materials.block('void_air').defaultState;

  const block = (state: number, x: number, y: number, z: number): HandlerResult<'world.getBlock'> => {
    const type = materials.typeOf(state);
    return { type: type.key, state: type.describe(state), x, y, z, world: world.name };
  };
  // These stand apart from their handlers so that a call on a loaded chunk captures nothing, and allocates nothing.
  const readLater = (x: number, y: number, z: number): Promise<HandlerResult<'world.getBlock'>> =>
    chunks.onArrival(x >> 4, z >> 4, (chunk) => block(chunk.get(x, y, z), x, y, z));
  const writeLater = (x: number, y: number, z: number, state: number): Promise<void> =>
    chunks.onArrival(x >> 4, z >> 4, (chunk) => world.write(chunk, x, y, z, state));

  return {
    'world.get': ({ name }) => (world.isNamed(name) ? { name: world.name } : null),
    'world.getAll': () => [{ name: world.name }],
    'world.getTime': ({ world: name }) => {
      world.require(name);
      return world.time.timeOfDay;
    },
    'world.setTime': ({ world: name, value }) => {
      world.require(name);
      world.setTime(value);
    },
    'world.getBlock': ({ world: name, x, y, z }) => {
      world.require(name);
      if (!isWithinHeight(y)) return block(voidAir, x, y, z);
      const chunk = chunks.loaded(x >> 4, z >> 4);
      return chunk ? block(chunk.get(x, y, z), x, y, z) : readLater(x, y, z);
    },
    'world.setBlock': ({ world: name, x, y, z, blockType, state: properties }) => {
      world.require(name);
      const type = materials.block(blockType);
      const state = properties ? type.stateWith(properties) : type.defaultState;
      if (!isWithinHeight(y)) throw new TaskError(`"y" must be from ${MIN_Y} to ${MAX_Y}, not ${y}`);
      const chunk = chunks.loaded(x >> 4, z >> 4);
      return chunk ? world.write(chunk, x, y, z, state) : writeLater(x, y, z, state);
    },
    'world.getHighestBlockY': ({ world: name, x, z }) => {
      world.require(name);
      return (
        chunks.loaded(x >> 4, z >> 4)?.highest(x, z, materials.surfaceStates) ??
        chunks.onArrival(x >> 4, z >> 4, (chunk) => chunk.highest(x, z, materials.surfaceStates))
      );
    },
    'world.snap': ({ world: name }) => {
      world.require(name);
      return {
        name: world.name,
        time: world.time.timeOfDay,
        minY: MIN_Y,
        maxY: MAX_Y,
        spawnLocation: world.spawn,
        players: roster.online.map(({ uuid }) => uuid),
      };
    },
  };
}
