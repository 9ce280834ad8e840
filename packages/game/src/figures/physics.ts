import type { Surroundings } from '../entities/surroundings.ts';
import type { Chunk } from '../world/chunk.ts';
import type { Figure, Stride } from './figure.ts';

/** In blocks. A mob walks up this much without a jump. */
export const STEP_HEIGHT = 0.6;
const JUMP_SPEED = 0.42;
const STILL_SPEED_SQUARED = 1e-5;
/** The share of the way to its stride's velocity that a mob goes in a tick, when it has no ground to push on. */
const AIR_CONTROL = 0.09;
const USUAL_GRIP = 0.6;
const FLUID_DRAG = 0.8;
const BUOYANCY = 0.02;
/** What floats does so once this share of its height is under. */
const DRAUGHT = 0.4;

/** Moves a figure for one tick. The chunks within its reach must be loaded. True if it has come to rest. */
export function move(figure: Figure, surroundings: Surroundings): boolean {
  const { world, body, type, condition, stride } = figure;
  const { velocity } = body;
  const grip = body.isOnGround ? surroundings.slipperinessUnder(world, body) : 1;
  const depth = surroundings.depthAt(world, body);
  if (stride) walk(figure, stride, body.isOnGround ? 1 - grip * type.drag : depth > 0 ? 1 - FLUID_DRAG : AIR_CONTROL);

  const { x, y, z } = body;
  body.move(world, surroundings, type.isMob || stride ? STEP_HEIGHT : 0);
  const canLeap = body.isOnGround || depth > 0;
  const drag = depth > 0 ? FLUID_DRAG : type.drag * grip;
  velocity.x *= drag;
  velocity.z *= drag;
  if (depth > 0) {
    condition.fallDistance = 0;
    velocity.y = velocity.y * FLUID_DRAG + (condition.hasGravity ? liftOn(figure, depth) : 0);
  } else {
    if (body.y < y) condition.fallDistance += y - body.y;
    velocity.y = (velocity.y - pullOn(figure)) * type.fallDrag;
  }
  if (stride?.jumps && body.isBlocked && canLeap) velocity.y = JUMP_SPEED;

  const moved = (body.x - x) ** 2 + (body.y - y) ** 2 + (body.z - z) ** 2;
  const isBorne = body.isOnGround ? velocity.y <= 0 : velocity.y ** 2 < STILL_SPEED_SQUARED / 100;
  if (stride || moved > STILL_SPEED_SQUARED || !isBorne || condition.levelOf('levitation') > 0) return false;
  velocity.x = velocity.y = velocity.z = 0;
  return true;
}

/** The same as `move` for a mob that walks on a plain floor, with no test of boxes. False, with no change, if not. */
export function stroll(figure: Figure, stride: Stride, surroundings: Surroundings, home: Chunk): boolean {
  const { body, type, condition } = figure;
  const { velocity } = body;
  if (!body.isOnGround || velocity.y >= 0) return false;
  const { x, z } = velocity;
  walk(figure, stride, 1 - USUAL_GRIP * type.drag);
  if (surroundings.plainFloorOf(figure.world, home, body) !== USUAL_GRIP || condition.fallDistance !== 0) {
    velocity.x = x;
    velocity.z = z;
    return false;
  }
  body.x += velocity.x;
  body.z += velocity.z;
  body.isBlocked = false;
  velocity.x *= type.drag * USUAL_GRIP;
  velocity.z *= type.drag * USUAL_GRIP;
  // The floor stops its fall, and `pullOn` reads what is left.
  velocity.y = 0;
  velocity.y = -pullOn(figure) * type.fallDrag;
  return true;
}

/** Adds what drag takes at the stride's speed, so that it settles at that speed. */
function walk({ body: { velocity } }: Figure, { x, z }: Stride, share: number): void {
  velocity.x += x * share;
  velocity.z += z * share;
}

/** What it loses of its upward speed in a tick. */
function pullOn({ type, condition, body }: Figure): number {
  const levitation = condition.levelOf('levitation');
  if (levitation > 0) return (body.velocity.y - 0.05 * levitation) * 0.2;
  if (!condition.hasGravity) return 0;
  return body.velocity.y <= 0 && condition.levelOf('slow_falling') > 0 ? Math.min(type.gravity, 0.01) : type.gravity;
}

/** Mobs and boats rise to the surface, and all else sinks slowly. */
function liftOn({ type, stride }: Figure, depth: number): number {
  const floats = type.isMob || stride !== undefined || type.fields.includes('paddle_left');
  return floats
    ? Math.max(-1, Math.min(1, 4 * (depth - Math.min(0.8, DRAUGHT * type.height)))) * BUOYANCY
    : -type.gravity / 8;
}
