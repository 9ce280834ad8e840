import type { TaskFamily } from '../../declare.ts';
import { bool, done, int, limited, nullable, number, object, optional, withDefault } from '../../shapes.ts';
import { blockCoordinate, blockFace, blockPosition, blockState, coordinate, key } from '../../values.ts';
import { world } from './values.ts';

const place = { world, ...blockPosition };

export const blockTasks = {
  'world.getBlock': {
    doc: 'Reads a block, with every property of its state. Above and below the world it is `minecraft:void_air`.',
    params: place,
    result: object({ type: key, state: blockState, ...blockPosition, world }),
  },
  'world.setBlock': {
    doc: 'Writes a block. Properties left out of `state` take their defaults. A `y` outside the world is an error. Fluids beside it flow, and no other neighbour changes.',
    params: { ...place, blockType: key, state: optional(blockState) },
    result: done,
  },
  'world.raycast': {
    doc: 'The first block on the ray from `x, y, z` along `dx, dy, dz`, within `maxDistance` (up to 1,024), with the `face` and the `point` that it meets. It follows collision shapes; a liquid or a passable block, such as grass, counts only if included, and as a whole cube. Null if there is none before a chunk that is not loaded.',
    params: {
      world,
      x: coordinate,
      y: coordinate,
      z: coordinate,
      dx: coordinate,
      dy: coordinate,
      dz: coordinate,
      maxDistance: limited(number, { minimum: 0, maximum: 1024 }),
      includeLiquid: withDefault(bool, false),
      includePassable: withDefault(bool, false),
    },
    result: nullable(
      object({
        type: key,
        state: blockState,
        ...blockPosition,
        world,
        face: blockFace,
        point: object({ x: number, y: number, z: number }),
        distance: number,
      }),
    ),
  },
  'world.getHighestBlockY': {
    doc: 'The y of the top block that stops motion or holds a fluid; one below the world for an empty column.',
    params: { world, x: blockCoordinate, z: blockCoordinate },
    result: int,
  },
  'world.getBiome': { doc: 'The biome at a block.', params: place, result: key },
  'world.getBlockLightLevel': { doc: 'The light from torches and the like, 0 to 15.', params: place, result: int },
  'world.getSkyLightLevel': { doc: 'The light from the sky, 0 to 15, whatever the time.', params: place, result: int },
} as const satisfies TaskFamily<'world'>;
