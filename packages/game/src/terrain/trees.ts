import type { NoiseBlock } from './noise-blocks.ts';
import type { Relief } from './relief.ts';

/** The side of a square that has one tree at most. */
const PLOT = 6;
/** How far leaves reach from their trunk. */
const REACH = 2;
/** The radius of each layer of leaves. The trunk ends under the last. */
const CROWNS = { oak: [2, 2, 1, 1], spruce: [2, 1, 2, 1, 0] };

export interface TreeBlock {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly block: NoiseBlock;
}

/** Every block of the trees that may reach into a square. Trunks come first, and the rest in a fixed order. */
export function treeBlocks(relief: Relief, minX: number, minZ: number, side: number): TreeBlock[] {
  const trunks: TreeBlock[] = [];
  const leaves: TreeBlock[] = [];
  for (let plotZ = Math.floor((minZ - REACH) / PLOT); plotZ * PLOT < minZ + side + REACH; plotZ++) {
    for (let plotX = Math.floor((minX - REACH) / PLOT); plotX * PLOT < minX + side + REACH; plotX++) {
      const pick = (draw: number, choices: number) => Math.floor(relief.chance(plotX, plotZ, draw) * choices);
      const x = plotX * PLOT + pick(1, PLOT - 2);
      const z = plotZ * PLOT + pick(2, PLOT - 2);
      const height = relief.heightAt(x, z);
      const { trees } = relief.groundAt(x, z, height);
      if (!trees || relief.chance(plotX, plotZ, 3) >= trees.share) continue;

      const crown = CROWNS[trees.kind];
      const crownY = height + 3 + pick(4, 3);
      for (let y = height + 1; y < crownY + crown.length - 1; y++) trunks.push({ x, y, z, block: `${trees.kind}_log` });
      for (const [layer, radius] of crown.entries()) {
        for (let dz = -radius; dz <= radius; dz++) {
          for (let dx = -radius; dx <= radius; dx++) {
            if (radius > 0 && Math.abs(dx * dz) === radius * radius) continue;
            leaves.push({ x: x + dx, y: crownY + layer, z: z + dz, block: `${trees.kind}_leaves` });
          }
        }
      }
    }
  }
  return [...trunks, ...leaves];
}
