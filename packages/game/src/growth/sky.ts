import { type Block, chunkAt } from '../building/blocks.ts';
import { sharedMaterials } from '../materials/materials.ts';

/** Whether nothing solid or wet is at or above that height in the block's column. It takes no lighting. */
export function isUnderSky({ world, position }: Block, y: number): boolean {
  const top = chunkAt(world, position)?.highest(position.x, position.z, sharedMaterials().surfaceStates);
  return world.hasSky && top !== undefined && top < y;
}
