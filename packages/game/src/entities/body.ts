import type { Point } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import type { Box, Surroundings } from './surroundings.ts';

export type Axis = 'x' | 'y' | 'z';

const INDEXES = { x: 0, y: 1, z: 2 } as const;
/** Boxes that overlap by less than this only touch. */
const TOUCH = 1e-7;

/** A box that moves, and that blocks stop. Its position is the middle of its underside. */
export class Body implements Point {
  x: number;
  y: number;
  z: number;
  /** In blocks per tick. */
  readonly velocity: Record<Axis, number>;
  readonly halfWidth: number;
  readonly height: number;
  isOnGround = false;

  constructor({ x, y, z }: Point, velocity: Point, width: number, height: number) {
    this.x = x;
    this.y = y;
    this.z = z;
    this.velocity = { x: velocity.x, y: velocity.y, z: velocity.z };
    this.halfWidth = width / 2;
    this.height = height;
  }

  get box(): Box {
    const { x, y, z, halfWidth, height } = this;
    return [x - halfWidth, y, z - halfWidth, x + halfWidth, y + height, z + halfWidth];
  }

  isInBlock(world: World, surroundings: Surroundings): boolean {
    const { box } = this;
    return surroundings.obstacles(world, box).some((other) => [0, 1, 2].every((axis) => overlaps(box, other, axis)));
  }

  /** Moves for a tick, an axis at a time in the client's order. What stops it takes its speed along that axis. */
  move(world: World, surroundings: Surroundings): void {
    const { velocity } = this;
    const speeds = [velocity.x, velocity.y, velocity.z];
    const swept = this.box.map((bound, at) => bound + (at < 3 ? Math.min : Math.max)(0, speeds[at % 3] as number));
    const obstacles = surroundings.obstacles(world, swept as unknown as Box);
    const order: Axis[] = Math.abs(velocity.x) < Math.abs(velocity.z) ? ['y', 'z', 'x'] : ['y', 'x', 'z'];
    for (const axis of order) {
      const wanted = velocity[axis];
      const free = freeWay(this.box, obstacles, INDEXES[axis], wanted);
      this[axis] += free;
      if (free !== wanted) velocity[axis] = 0;
      if (axis === 'y') this.isOnGround = free > wanted;
    }
  }

  /** Moves for a tick, through whatever is in the way. */
  pass(): void {
    this.x += this.velocity.x;
    this.y += this.velocity.y;
    this.z += this.velocity.z;
    this.isOnGround = false;
  }
}

const low = (box: Box, axis: number): number => box[axis] as number;
const high = (box: Box, axis: number): number => box[axis + 3] as number;

function overlaps(a: Box, b: Box, axis: number): boolean {
  return high(a, axis) > low(b, axis) + TOUCH && low(a, axis) < high(b, axis) - TOUCH;
}

/** How much of `wanted` a box can go along an axis. */
function freeWay(box: Box, obstacles: readonly Box[], axis: number, wanted: number): number {
  let free = wanted;
  for (const other of obstacles) {
    if (!overlaps(box, other, (axis + 1) % 3) || !overlaps(box, other, (axis + 2) % 3)) continue;
    const ahead = low(other, axis) - high(box, axis);
    const behind = high(other, axis) - low(box, axis);
    if (wanted > 0 && ahead >= -TOUCH) free = Math.min(free, ahead);
    else if (wanted < 0 && behind <= TOUCH) free = Math.max(free, behind);
  }
  return free;
}
