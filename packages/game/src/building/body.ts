import type { Player } from '../players/player.ts';
import type { BlockPosition } from '../world/dimensions.ts';

const HALF_WIDTH = 0.3;
/** A body that only touches a block is not in it, whatever the rounding of its position. */
const TOUCH = 1e-5;
/** The client's own reach and one block more, since its position here is a little behind. */
const REACH = { creative: 6, other: 5.5 };

export function canReach({ location, gameMode, isSneaking }: Player, block: BlockPosition): boolean {
  const gap = (eye: number, low: number): number => Math.max(low - eye, 0, eye - (low + 1));
  const eyeY = location.y + (isSneaking ? 1.27 : 1.62);
  const distance = Math.hypot(gap(location.x, block.x), gap(eyeY, block.y), gap(location.z, block.z));
  return distance <= (gameMode === 'creative' ? REACH.creative : REACH.other);
}

export function occupies({ location: { x, y, z }, isSneaking }: Player, block: BlockPosition): boolean {
  const overlaps = (from: number, to: number, low: number): boolean => to > low + TOUCH && from < low + 1 - TOUCH;
  return (
    overlaps(x - HALF_WIDTH, x + HALF_WIDTH, block.x) &&
    overlaps(y, y + (isSneaking ? 1.5 : 1.8), block.y) &&
    overlaps(z - HALF_WIDTH, z + HALF_WIDTH, block.z)
  );
}
