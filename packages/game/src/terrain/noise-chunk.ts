import type { SectionBiomes } from '@yeow/storage';
import { blockKey, MIN_Y, SECTION_COUNT, SECTION_VOLUME } from '../world/dimensions.ts';
import type { SectionData } from '../world/section.ts';
import type { NoiseBlock, NoiseStates } from './noise-blocks.ts';
import { type Relief, SEA_Y } from './relief.ts';
import type { Land } from './source.ts';
import { treeBlocks } from './trees.ts';

const SOIL_DEPTH = 3;

/** Hills and seas. The Nether's seas are lava, and where the End's would be there is nothing. */
export function noiseChunk(relief: Relief, chunkX: number, chunkZ: number, states: NoiseStates): Land {
  const [minX, minZ] = [chunkX * 16, chunkZ * 16];
  const blocks = new Uint16Array(SECTION_COUNT * SECTION_VOLUME).fill(states.air);
  for (let z = minZ; z < minZ + 16; z++) {
    for (let x = minX; x < minX + 16; x++) {
      buildColumn(relief, x, z, (block, fromY, toY) => {
        const state = states[block];
        for (let key = blockKey(x, fromY, z), y = fromY; y <= toY; y++, key += 256) blocks[key] = state;
      });
    }
  }
  for (const { x, y, z, block } of treeBlocks(relief, minX, minZ, 16)) {
    if (x >> 4 !== chunkX || z >> 4 !== chunkZ) continue;
    const key = blockKey(x, y, z);
    if (block.endsWith('_log') || blocks[key] === states.air) blocks[key] = states[block];
  }
  return {
    sections: Array.from({ length: SECTION_COUNT }, (_, index) => sectionOf(blocks, index)),
    biomes: new Array(SECTION_COUNT).fill(biomesOf(relief, minX, minZ)),
  };
}

type Fill = (block: NoiseBlock, fromY: number, toY: number) => void;

function buildColumn(relief: Relief, x: number, z: number, fill: Fill): void {
  const height = relief.heightAt(x, z);
  const { cover, soil, plants } = relief.groundAt(x, z, height);
  if (relief.environment === 'THE_END') {
    // An island is as deep below the level of the sea as it is high above it.
    fill(cover, Math.max(0, 2 * SEA_Y - height), height);
    return;
  }

  const isNether = relief.environment === 'NETHER';
  const bottom = isNether ? 0 : MIN_Y;
  fill('bedrock', bottom, bottom);
  fill(isNether ? 'netherrack' : 'stone', bottom + 1, height - SOIL_DEPTH - 1);
  fill(soil, height - SOIL_DEPTH, height - 1);
  fill(cover, height, height);
  fill(isNether ? 'lava' : 'water', height + 1, SEA_Y);
  if (!plants) return;
  const plant = plants.kinds[Math.floor((relief.chance(x, z, 0) / plants.share) * plants.kinds.length)];
  if (plant) fill(plant, height + 1, height + 1);
}

function sectionOf(blocks: Uint16Array, index: number): SectionData {
  const states = blocks.subarray(index * SECTION_VOLUME, (index + 1) * SECTION_VOLUME);
  const first = states[0] as number;
  for (let cell = 1; cell < SECTION_VOLUME; cell++) if (states[cell] !== first) return states.slice();
  return first;
}

/** The biomes of any section, since they are the same at every height. */
function biomesOf(relief: Relief, minX: number, minZ: number): SectionBiomes {
  const keys = Array.from({ length: 16 }, (_, cell) => {
    const [x, z] = [minX + (cell & 3) * 4 + 2, minZ + (cell >> 2) * 4 + 2];
    return relief.groundAt(x, z, relief.heightAt(x, z)).biome;
  });
  const palette = [...new Set(keys)];
  if (palette.length === 1) return palette[0] as string;
  return { palette, cells: new Uint8Array(64).map((_, cell) => palette.indexOf(keys[cell & 15] as string)) };
}
