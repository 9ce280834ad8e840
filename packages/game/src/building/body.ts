import type { Box } from '../materials/shapes.ts';
import { HALF_WIDTH, type Player } from '../players/player.ts';
import type { BlockPosition, Point } from '../world/dimensions.ts';
import type { Block } from './blocks.ts';

/** A body that only touches a block is not in it, whatever the rounding of its position. */
const TOUCH = 1e-5;
/** A player's position here is a little behind the client's. */
const LAG = 1;

/** How far a client reaches for blocks. */
export const reachOf = ({ gameMode }: Player): number => (gameMode === 'creative' ? 5 : 4.5);

export function eyeOf({ location: { x, y, z }, isSneaking }: Player): Point {
  return { x, y: y + (isSneaking ? 1.27 : 1.62), z };
}

/** Measured from `origin`. */
export function bodyOf({ location, isSneaking }: Player, origin: Point): Box {
  const [x, y, z] = [location.x - origin.x, location.y - origin.y, location.z - origin.z];
  return [x - HALF_WIDTH, y, z - HALF_WIDTH, x + HALF_WIDTH, y + (isSneaking ? 1.5 : 1.8), z + HALF_WIDTH];
}

export function distanceFromEye(player: Player, box: Box): number {
  const gap = (eye: number, low: number, high: number): number => Math.max(low - eye, 0, eye - high);
  const { x, y, z } = eyeOf(player);
  return Math.hypot(gap(x, box[0], box[3]), gap(y, box[1], box[4]), gap(z, box[2], box[5]));
}

export function canReach(player: Player, { x, y, z }: BlockPosition): boolean {
  return distanceFromEye(player, [x, y, z, x + 1, y + 1, z + 1]) <= reachOf(player) + LAG;
}

/** Whether a body can be in this player's way. One that they do not know of would be given away by it. */
export function isSolidTo(player: Player, other: Player): boolean {
  return other.canAct && player.knows(other);
}

/** Whether anybody stands where the player would put the block. */
export function isObstructed(player: Player, { world, position, boxes }: Block): boolean {
  return world.players.values().some((other) => isSolidTo(player, other) && touches(other, position, boxes));
}

export function touches(player: Player, position: BlockPosition, boxes: readonly Box[]): boolean {
  const body = bodyOf(player, position);
  return boxes.some((box) => overlap(body, box));
}

function overlap(a: Box, b: Box): boolean {
  const below = (low: Box, high: Box): boolean =>
    low[0] < high[3] - TOUCH && low[1] < high[4] - TOUCH && low[2] < high[5] - TOUCH;
  return below(a, b) && below(b, a);
}
