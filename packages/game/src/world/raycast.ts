import { type CheckedParams, type HandlerResult, TaskError } from '@yeow/catalogue';
import { AIR, type Materials } from '../materials/materials.ts';
import type { Box } from '../materials/shapes.ts';
import type { BlockPosition, Point } from './dimensions.ts';
import type { World } from './world.ts';

type Ray = CheckedParams<'world.raycast'>;
type Hit = HandlerResult<'world.raycast'>;
type Vector = readonly [x: number, y: number, z: number];
type Axis = 0 | 1 | 2;

const AXES = [0, 1, 2] as const;
export const WHOLE: readonly Box[] = [[0, 0, 0, 1, 1, 1]];
/** By axis: the face that a ray meets as it goes up the axis, and as it goes down. */
const FACES = [
  ['west', 'east'],
  ['down', 'up'],
  ['north', 'south'],
] as const;

export interface BlockHit {
  readonly position: BlockPosition;
  readonly state: number;
  readonly distance: number;
  readonly face: (typeof FACES)[number][number];
}

export function raycast(world: World, materials: Materials, ray: Ray): Hit {
  const length = Math.hypot(ray.dx, ray.dy, ray.dz);
  if (length === 0) throw new TaskError('"dx", "dy" and "dz" are all 0, which is no direction');
  const along = { x: ray.dx / length, y: ray.dy / length, z: ray.dz / length };
  const hit = firstHit(world, ray, along, ray.maxDistance, (state) => shapeOf(materials, state, ray));
  if (!hit) return null;
  const { position, state, distance, face } = hit;
  const point = { x: ray.x + along.x * distance, y: ray.y + along.y * distance, z: ray.z + along.z * distance };
  return { ...materials.describe(state), ...position, world: world.name, point, distance, face };
}

/** Walks the blocks that a ray passes, in order, as far as they are loaded. `direction` is of length 1. */
export function firstHit(
  world: World,
  origin: Point,
  direction: Point,
  maxDistance: number,
  boxesOf: (state: number, position: BlockPosition) => readonly Box[],
): BlockHit | undefined {
  const from: Vector = [origin.x, origin.y, origin.z];
  const along: Vector = [direction.x, direction.y, direction.z];
  const cell: [number, number, number] = [Math.floor(origin.x), Math.floor(origin.y), Math.floor(origin.z)];
  const leavesAt = (axis: Axis): number =>
    along[axis] === 0 ? Infinity : (cell[axis] + (along[axis] > 0 ? 1 : 0) - from[axis]) / along[axis];

  for (let travelled = 0; travelled <= maxDistance; ) {
    const position = { x: cell[0], y: cell[1], z: cell[2] };
    const state = world.holdsHeight(position.y) ? world.stateAt(position) : AIR;
    if (state === undefined) return undefined;
    if (state !== AIR) {
      const entries = boxesOf(state, position).flatMap((box) => entryInto(withinBlock(box), cell, from, along) ?? []);
      const [nearest] = entries.sort((a, b) => a.distance - b.distance);
      if (nearest && nearest.distance <= maxDistance) return { position, state, ...nearest };
    }
    const axis = AXES.reduce((best, other) => (leavesAt(other) < leavesAt(best) ? other : best));
    travelled = leavesAt(axis);
    cell[axis] += Math.sign(along[axis]);
  }
  return undefined;
}

function shapeOf(materials: Materials, state: number, { includeLiquid, includePassable }: Ray): readonly Box[] {
  const type = materials.typeOf(state);
  if (type.isAir) return [];
  if (type.isFluid) return includeLiquid ? WHOLE : [];
  const boxes = type.boxes(state);
  return boxes.length === 0 && includePassable ? WHOLE : boxes;
}

/** A fence stops a jump above its own block, but not a look. */
const withinBlock = (box: Box): Box => (box[4] > 1 ? [box[0], box[1], box[2], box[3], 1, box[5]] : box);

/** Where a ray enters a box that is measured from `cell`. One that starts inside meets it at once, on the face behind it. */
export function entryInto([minX, minY, minZ, maxX, maxY, maxZ]: Box, cell: Vector, from: Vector, along: Vector) {
  const low: Vector = [minX, minY, minZ];
  const high: Vector = [maxX, maxY, maxZ];
  let [enters, leaves] = [-Infinity, Infinity];
  let across: Axis = 0;
  for (const axis of AXES) {
    const [toLow, toHigh] = [cell[axis] + low[axis] - from[axis], cell[axis] + high[axis] - from[axis]];
    if (along[axis] === 0) {
      if (toLow > 0 || toHigh <= 0) return undefined;
      continue;
    }
    const [a, b] = [toLow / along[axis], toHigh / along[axis]];
    if (Math.min(a, b) > enters) [enters, across] = [Math.min(a, b), axis];
    leaves = Math.min(leaves, Math.max(a, b));
  }
  if (enters > leaves || leaves <= 0) return undefined;
  return { distance: Math.max(0, enters), face: FACES[across][along[across] > 0 ? 0 : 1] };
}
