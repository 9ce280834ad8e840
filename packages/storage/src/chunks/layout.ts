import type { Environment } from './stored-chunk.ts';

export const SECTION_COUNT = 24;
/** The `Y` of the first section in a `StoredChunk`. */
export const LOWEST_SECTION = -4;

/** The `Y` of each dimension's first and last section, and the biome where a chunk gives none. */
export const DIMENSIONS: Record<Environment, { first: number; last: number; biome: string }> = {
  NORMAL: { first: -4, last: 19, biome: 'minecraft:plains' },
  NETHER: { first: 0, last: 15, biome: 'minecraft:nether_wastes' },
  THE_END: { first: 0, last: 15, biome: 'minecraft:the_end' },
};

export const heightOf = (environment: Environment) =>
  `y ${DIMENSIONS[environment].first * 16} to ${DIMENSIONS[environment].last * 16 + 15}`;

/** A block's key in `StoredChunk.blockEntities`. */
export const cellOf = (x: number, y: number, z: number) => (y - LOWEST_SECTION * 16) * 256 + (z & 15) * 16 + (x & 15);
