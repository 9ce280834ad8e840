import { blockFilter, FILTER_LACKS, filterFields } from '../blocks/block-filter.ts';
import { blockType, blockTypeOrId, describeType } from '../blocks/block-type.ts';
import { blockPermutation } from '../blocks/permutation.ts';
import { blockAt, heightRangeOf, lightAt, skyLightAt, write } from '../blocks/places.ts';
import { castRay, nextInColumn, raycastHit, raycastOptions } from '../blocks/rays.ts';
import { containsBlock, fill, findBlocks } from '../blocks/regions.ts';
import { anyVolume, listVolume } from '../blocks/volumes.ts';
import { type Members, membersOf } from '../describe/facade.ts';
import { boolean, either, integer, nothing, number, optional, record, string } from '../describe/types.ts';
import { block, blockOf, type DimensionHandle, vector3 } from '../handles.ts';
import { task } from '../run/link.ts';
import { biomeType, biomeTypeOf } from './biome-type.ts';

const { method, action } = membersOf<DimensionHandle>();

const at = { location: vector3 };
const options = optional(raycastOptions);
const allowUnloadedChunks = optional(boolean);
const fillOptions = record('BlockFillOptions', {
  blockFilter: optional(blockFilter),
  ignoreChunkBoundErrors: optional(boolean),
});

const next = (way: 1 | -1, doc: string) =>
  method(doc, { ...at, options }, optional(block), ({ world }, { location, options }) => {
    const place = blockOf(world, location);
    // The ray would take an unloaded chunk for an empty one.
    task('world.getHighestBlockY', { world, x: place.x, z: place.z });
    return nextInColumn(place, way, options);
  });

/** The members of `Dimension` that read and write blocks. */
export const blockMembers: Members<DimensionHandle> = {
  getBlock: method(
    'Throws outside the world, and in a chunk that is not loaded.',
    at,
    block,
    ({ world }, { location }) => blockAt(world, location),
  ),
  getBlockAbove: next(1, 'The first block above this one, by default a solid one.'),
  getBlockBelow: next(-1, 'The first block below this one, by default a solid one.'),
  getTopmostBlock: method(
    'The highest block that is solid or liquid, looking down from `minHeight` or else from the top.',
    { locationXZ: record('VectorXZ', { x: number, z: number }), minHeight: optional(number) },
    optional(block),
    ({ world }, { locationXZ, minHeight = Infinity }) => {
      const [x, z] = [Math.floor(locationXZ.x), Math.floor(locationXZ.z)];
      const y = task('world.getHighestBlockY', { world, x, z });
      if (y <= minHeight) return y < heightRangeOf(world).min ? undefined : blockOf(world, { x, y, z });
      return nextInColumn(blockOf(world, { x, y: minHeight + 1, z }), -1, { includeLiquidBlocks: true });
    },
  ),
  getBlockFromRay: method(
    'The first block on a ray, within 1,024 blocks and the loaded chunks.',
    { ...at, direction: vector3, options },
    optional(raycastHit),
    ({ world }, { location, direction, options }) => castRay(world, location, direction, options),
  ),
  getBlocks: method(
    'The places of the blocks that pass the filter, in a volume of a size that `fillBlocks` takes.',
    {
      volume: anyVolume,
      options: record('BlockQueryOptions', filterFields, `${FILTER_LACKS} closest farthest location`),
      allowUnloadedChunks,
    },
    listVolume,
    ({ world }, args) => findBlocks(world, args.volume, args.options, args.allowUnloadedChunks),
  ),
  containsBlock: method(
    'Whether `getBlocks` would find any.',
    { volume: anyVolume, filter: blockFilter, allowUnloadedChunks },
    boolean,
    ({ world }, args) => containsBlock(world, args.volume, args.filter, args.allowUnloadedChunks),
  ),
  getBiome: method("The biome there, by Java Edition's id.", at, biomeType, ({ world }, args) => {
    const { x, y, z } = blockAt(world, args.location);
    return biomeTypeOf(task('world.getBiome', { world, x, y, z }));
  }),
  getLightLevel: method('From blocks and the sky as it is now, 0 to 15.', at, integer, ({ world }, { location }) =>
    lightAt(blockOf(world, location)),
  ),
  getSkyLightLevel: method('From the sky, 0 to 15, whatever the time.', at, integer, ({ world }, { location }) =>
    skyLightAt(blockOf(world, location)),
  ),

  setBlockType: action(
    'Puts a block there, in its default state.',
    { ...at, blockType: blockTypeOrId },
    nothing,
    (self, args) => write(blockOf(self.world, args.location), describeType(args.blockType).type),
  ),
  setBlockPermutation: action(
    'Puts a block there.',
    { ...at, permutation: blockPermutation },
    nothing,
    ({ world }, { location, permutation }) => write(blockOf(world, location), permutation.type, permutation.state),
  ),
  fillBlocks: action(
    'Fills a box of up to 32,768 blocks, or a list of up to 4,096, in one step. Gives the places that changed.',
    { volume: anyVolume, block: either(blockPermutation, blockType, string), options: optional(fillOptions) },
    listVolume,
    ({ world }, { volume, block, options }) => {
      const filling = typeof block !== 'string' && block.facade === 'BlockPermutation' ? block : describeType(block);
      return fill(world, volume, filling, options?.blockFilter, options?.ignoreChunkBoundErrors);
    },
  ),
};
