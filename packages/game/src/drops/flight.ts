import type { Axis, Surroundings } from '../entities/index.ts';
import type { DroppedItem } from './dropped-item.ts';

// A client moves an item by the same numbers, so it needs telling only now and then.
const GRAVITY = 0.04;
const AIR_DRAG = 0.98;
const BUOYANCY = 0.0005;
const MAX_RISING_SPEED = 0.06;
/** It floats once it is this far under. */
const DRAUGHT = 0.1;
const STILL_SPEED_SQUARED = 1e-5;

/** In the order in which they are preferred. An item never leaves a block downwards. */
const WAYS_OUT: readonly (readonly [Axis, number])[] = [
  ['z', -1],
  ['z', 1],
  ['x', -1],
  ['x', 1],
  ['y', 1],
];

/** `escaping` is the way out of a block, which a client does not work out for itself. */
export type Motion = 'resting' | 'moving' | 'escaping';

/** Moves an item for one tick. The chunks within its reach must be loaded. */
export function fly(item: DroppedItem, surroundings: Surroundings, random: () => number): Motion {
  const { world, body } = item;
  const { velocity } = body;
  if (body.isInBlock(world, surroundings)) {
    headOut(item, surroundings, 0.1 + random() * 0.2);
    body.pass();
    return 'escaping';
  }

  const fluid = surroundings.fluidAt(world, body);
  const floats = fluid !== undefined && fluid.depth > DRAUGHT;
  if (floats) {
    velocity.x *= fluid.drag;
    velocity.z *= fluid.drag;
    if (velocity.y < MAX_RISING_SPEED) velocity.y += BUOYANCY;
  } else if (item.condition.hasGravity) {
    velocity.y -= GRAVITY;
  }
  const rise = velocity.y;
  body.move(world, surroundings);
  const drag = body.isOnGround ? AIR_DRAG * surroundings.slipperinessUnder(world, body) : AIR_DRAG;
  velocity.x *= drag;
  velocity.y *= AIR_DRAG;
  velocity.z *= drag;

  // A client lets it bob at the surface for ever, where here it comes to rest.
  const isBorne = floats
    ? rise > 0 && (velocity.y === 0 || isAtSurface(fluid.depth - rise, rise))
    : body.isOnGround || isAfloat(item);
  if (!isBorne || velocity.x ** 2 + velocity.z ** 2 > STILL_SPEED_SQUARED) return 'moving';
  velocity.x = velocity.y = velocity.z = 0;
  return 'resting';
}

const isAfloat = ({ condition, body }: DroppedItem): boolean =>
  !condition.hasGravity && body.velocity.y ** 2 < STILL_SPEED_SQUARED;

/** Just under it, and slower than a throw: buoyancy alone gives 0.025 blocks a tick at most. */
const isAtSurface = (depth: number, rise: number): boolean => depth > DRAUGHT && depth < 2 * DRAUGHT && rise < 0.03;

/** Turns an item towards the nearest side of its block that is open, or upwards if none is. */
function headOut({ world, body }: DroppedItem, surroundings: Surroundings, speed: number): void {
  const middle = { x: body.x, y: body.y + body.height / 2, z: body.z };
  let nearest = { axis: 'y' as Axis, sign: 1, distance: Number.POSITIVE_INFINITY };
  for (const [axis, sign] of WAYS_OUT) {
    const beside = { ...middle, [axis]: middle[axis] + sign };
    const within = middle[axis] - Math.floor(middle[axis]);
    const distance = sign > 0 ? 1 - within : within;
    if (distance < nearest.distance && !surroundings.isFullBlock(world, beside.x, beside.y, beside.z)) {
      nearest = { axis, sign, distance };
    }
  }
  const { velocity } = body;
  velocity.x *= 0.75;
  velocity.y = 0;
  velocity.z *= 0.75;
  velocity[nearest.axis] = nearest.sign * speed;
}
