import type { Point } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import type { Box, Surroundings } from './surroundings.ts';

export type Axis = 'x' | 'y' | 'z';

/** Boxes that overlap by less than this only touch. */
const TOUCH = 1e-7;

/** The box of the body that is being moved. Thousands move each tick, so they share it. */
const moving = new Float64Array(6);

/** A box that moves, and that blocks stop. Its position is the middle of its underside. */
export class Body implements Point {
  x = 0.5;
  y = 0.5;
  z = 0.5;
  /** In blocks per tick. */
  readonly velocity: Record<Axis, number>;
  readonly halfWidth: number;
  readonly height: number;
  isOnGround = false;
  /** Whether a block stopped its last move sideways. */
  isBlocked = false;

  constructor({ x, y, z }: Point, velocity: Point, width: number, height: number) {
    this.x = x;
    this.y = y;
    this.z = z;
    this.velocity = new Velocity(velocity);
    this.halfWidth = width / 2;
    this.height = height;
  }

  get box(): Box {
    const { x, y, z, halfWidth, height } = this;
    return [x - halfWidth, y, z - halfWidth, x + halfWidth, y + height, z + halfWidth];
  }

  isInBlock(world: World, surroundings: Surroundings): boolean {
    this.#load();
    const end = surroundings.gather(world, moving);
    const { found } = surroundings;
    for (let at = 0; at < end; at += 6)
      if (meets(found, at, 0) && meets(found, at, 1) && meets(found, at, 2)) return true;
    return false;
  }

  /**
   * Moves for a tick, an axis at a time in the client's order. What stops it takes its speed along that axis. On the
   * ground, it climbs what is no higher than `stepHeight`.
   */
  move(world: World, surroundings: Surroundings, stepHeight = 0): void {
    const { velocity } = this;
    const { x: dx, y: dy, z: dz } = velocity;
    let end = this.#gather(world, surroundings, dx, dy, dz);
    let goneY = slide(surroundings.found, end, 1, dy);
    this.isOnGround = goneY > dy;
    if (goneY !== dy) velocity.y = 0;
    this.y += goneY;
    slideSideways(surroundings.found, end, dx, dz);
    let goneX = gone[0] as number;
    let goneZ = gone[1] as number;

    if (stepHeight > 0 && this.isOnGround && (goneX !== dx || goneZ !== dz)) {
      end = this.#gather(world, surroundings, dx, stepHeight, dz);
      goneY = slide(surroundings.found, end, 1, stepHeight);
      slideSideways(surroundings.found, end, dx, dz);
      if ((gone[0] as number) ** 2 + (gone[1] as number) ** 2 > goneX ** 2 + goneZ ** 2) {
        goneX = gone[0] as number;
        goneZ = gone[1] as number;
        this.y += goneY + slide(surroundings.found, end, 1, -goneY);
      }
    }
    this.x += goneX;
    this.z += goneZ;
    this.isBlocked = goneX !== dx || goneZ !== dz;
    if (goneX !== dx) velocity.x = 0;
    if (goneZ !== dz) velocity.z = 0;
  }

  /** Moves for a tick, through whatever is in the way. */
  pass(): void {
    this.x += this.velocity.x;
    this.y += this.velocity.y;
    this.z += this.velocity.z;
    this.isOnGround = false;
  }

  #load(): void {
    const { x, y, z, halfWidth } = this;
    moving[0] = x - halfWidth;
    moving[1] = y;
    moving[2] = z - halfWidth;
    moving[3] = x + halfWidth;
    moving[4] = y + this.height;
    moving[5] = z + halfWidth;
  }

  /** Finds what is in the way of a move, and leaves `moving` at its start. */
  #gather(world: World, surroundings: Surroundings, dx: number, dy: number, dz: number): number {
    this.#load();
    (moving[dx < 0 ? 0 : 3] as number) += dx;
    (moving[dy < 0 ? 1 : 4] as number) += dy;
    (moving[dz < 0 ? 2 : 5] as number) += dz;
    const end = surroundings.gather(world, moving);
    this.#load();
    return end;
  }
}

/** A class of its own, so that V8 keeps its numbers in place whatever other objects with an x, y and z hold. */
class Velocity {
  x = 0.5;
  y = 0.5;
  z = 0.5;

  constructor({ x, y, z }: Point) {
    this.x = x;
    this.y = y;
    this.z = z;
  }
}

/** How far the last `slideSideways` went along x and z. */
const gone = new Float64Array(2);

function slideSideways(found: Float64Array, end: number, dx: number, dz: number): void {
  const isZFirst = Math.abs(dx) < Math.abs(dz);
  if (isZFirst) gone[1] = slide(found, end, 2, dz);
  gone[0] = slide(found, end, 0, dx);
  if (!isZFirst) gone[1] = slide(found, end, 2, dz);
}

function meets(found: Float64Array, at: number, axis: number): boolean {
  return (
    (moving[axis + 3] as number) > (found[at + axis] as number) + TOUCH &&
    (moving[axis] as number) < (found[at + axis + 3] as number) - TOUCH
  );
}

/** Takes `moving` as much of `wanted` along an axis as it can go, and gives how far that was. */
function slide(found: Float64Array, end: number, axis: number, wanted: number): number {
  if (wanted === 0) return wanted;
  let free = wanted;
  for (let at = 0; at < end; at += 6) {
    if (!meets(found, at, (axis + 1) % 3) || !meets(found, at, (axis + 2) % 3)) continue;
    const ahead = (found[at + axis] as number) - (moving[axis + 3] as number);
    const behind = (found[at + axis + 3] as number) - (moving[axis] as number);
    if (wanted > 0 && ahead >= -TOUCH) free = Math.min(free, ahead);
    else if (wanted < 0 && behind <= TOUCH) free = Math.max(free, behind);
  }
  (moving[axis] as number) += free;
  (moving[axis + 3] as number) += free;
  return free;
}
