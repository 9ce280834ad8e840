import type { BlockPosition } from '../world/dimensions.ts';
import { type Relief, SEA_Y } from './relief.ts';
import { treeBlocks } from './trees.ts';

/** The first column east of 0,0 that is dry and has no tree over it. The land there is always above the sea. */
export function drySpot(relief: Relief): BlockPosition {
  for (let x = 0; ; x++) {
    const height = relief.heightAt(x, 0);
    const isShaded = treeBlocks(relief, x, 0, 1).some((block) => block.x === x && block.z === 0);
    if (height > SEA_Y && !isShaded) return { x, y: height + 1, z: 0 };
  }
}
