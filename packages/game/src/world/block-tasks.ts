import type { GameTasks, HandlerResult } from '@yeow/catalogue';
import { andThen, type Eventually } from '../actions/eventually.ts';
import type { ChunkLight } from '../light/index.ts';
import type { Materials } from '../materials/materials.ts';
import type { Worlds } from '../worlds/worlds.ts';
import { raycast } from './raycast.ts';
import type { World } from './world.ts';

export function blockTasks(worlds: Worlds, materials: Materials) {
  const voidAir = materials.block('void_air').defaultState;

  const block = (world: World, state: number, x: number, y: number, z: number): HandlerResult<'world.getBlock'> => {
    const type = materials.typeOf(state);
    return { type: type.key, state: type.describe(state), x, y, z, world: world.name };
  };
  // These stand apart from their handlers so that a call on a loaded chunk captures nothing, and allocates nothing.
  const readLater = (world: World, x: number, y: number, z: number): Eventually<HandlerResult<'world.getBlock'>> =>
    world.chunks.use(x >> 4, z >> 4, (chunk) => block(world, chunk.get(x, y, z), x, y, z));
  const writeLater = (world: World, x: number, y: number, z: number, state: number): Eventually<void> =>
    world.chunks.use(x >> 4, z >> 4, (chunk) => void world.write(chunk, x, y, z, state));
  const lightAt = (world: World, x: number, z: number): Eventually<ChunkLight> =>
    world.chunks.use(x >> 4, z >> 4, () => world.loadLight(x >> 4, z >> 4)) as Eventually<ChunkLight>;

  return {
    'world.getBlock': ({ world: name, x, y, z }) => {
      const world = worlds.get(name);
      if (!world.holdsHeight(y)) return block(world, voidAir, x, y, z);
      const chunk = world.chunks.loaded(x >> 4, z >> 4);
      if (!chunk || chunk.refusal !== undefined) return readLater(world, x, y, z);
      return block(world, chunk.get(x, y, z), x, y, z);
    },
    'world.setBlock': ({ world: name, x, y, z, blockType, state: properties }) => {
      const world = worlds.get(name);
      const state = materials.stateOf(blockType, properties);
      world.requireHeight(y);
      const chunk = world.chunks.loaded(x >> 4, z >> 4);
      if (!chunk || chunk.refusal !== undefined) return writeLater(world, x, y, z, state);
      return void world.write(chunk, x, y, z, state);
    },
    'world.raycast': (ray) => raycast(worlds.get(ray.world), materials, ray),
    'world.getHighestBlockY': ({ world: name, x, z }) => {
      const { chunks, minY } = worlds.get(name);
      return chunks.use(x >> 4, z >> 4, (chunk) => Math.max(minY - 1, chunk.highest(x, z, materials.surfaceStates)));
    },
    'world.getBiome': ({ world: name, x, y, z }) => {
      const { chunks, minY, maxY } = worlds.get(name);
      return chunks.use(x >> 4, z >> 4, (chunk) => chunk.biomeAt(x, Math.max(minY, Math.min(maxY, y)), z));
    },
    'world.getBlockLightLevel': ({ world: name, x, y, z }) => {
      const world = worlds.get(name);
      return world.holdsHeight(y) ? andThen(lightAt(world, x, z), (light) => light.block(x, y, z)) : 0;
    },
    'world.getSkyLightLevel': ({ world: name, x, y, z }) => {
      const world = worlds.get(name);
      if (!world.holdsHeight(y)) return y > world.maxY && world.hasSky ? 15 : 0;
      return andThen(lightAt(world, x, z), (light) => light.sky(x, y, z));
    },
  } satisfies Partial<GameTasks>;
}
