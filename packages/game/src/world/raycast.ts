import { type CheckedParams, type HandlerResult, TaskError } from '@yeow/catalogue';
import type { Materials } from '../materials/materials.ts';
import type { Box } from '../materials/shapes.ts';
import type { World } from './world.ts';

type Ray = CheckedParams<'world.raycast'>;
type Hit = HandlerResult<'world.raycast'>;
type Vector = readonly [x: number, y: number, z: number];
type Axis = 0 | 1 | 2;

const AXES = [0, 1, 2] as const;
const WHOLE: readonly Box[] = [[0, 0, 0, 1, 1, 1]];
/** By axis: the face that a ray meets as it goes up the axis, and as it goes down. */
const FACES = [
  ['west', 'east'],
  ['down', 'up'],
  ['north', 'south'],
] as const;

/** Walks the blocks that the ray passes, in order. */
export function raycast(world: World, materials: Materials, ray: Ray): Hit {
  const length = Math.hypot(ray.dx, ray.dy, ray.dz);
  if (length === 0) throw new TaskError('"dx", "dy" and "dz" are all 0, which is no direction');
  const from: Vector = [ray.x, ray.y, ray.z];
  const along: Vector = [ray.dx / length, ray.dy / length, ray.dz / length];
  const cell: [number, number, number] = [Math.floor(ray.x), Math.floor(ray.y), Math.floor(ray.z)];
  const leavesAt = (axis: Axis): number =>
    along[axis] === 0 ? Infinity : (cell[axis] + (along[axis] > 0 ? 1 : 0) - from[axis]) / along[axis];

  for (let travelled = 0; travelled <= ray.maxDistance; ) {
    const [x, y, z] = cell;
    if (world.holdsHeight(y)) {
      const state = world.stateAt({ x, y, z });
      if (state === undefined) return null;
      const entries = shapeOf(materials, state, ray).flatMap((box) => entryInto(box, cell, from, along) ?? []);
      const [nearest] = entries.sort((a, b) => a.distance - b.distance);
      if (nearest && nearest.distance <= ray.maxDistance) {
        const type = materials.typeOf(state);
        const reach = (axis: Axis): number => from[axis] + along[axis] * nearest.distance;
        const point = { x: reach(0), y: reach(1), z: reach(2) };
        return { type: type.key, state: type.describe(state), x, y, z, world: world.name, point, ...nearest };
      }
    }
    const axis = AXES.reduce((best, other) => (leavesAt(other) < leavesAt(best) ? other : best));
    travelled = leavesAt(axis);
    cell[axis] += Math.sign(along[axis]);
  }
  return null;
}

function shapeOf(materials: Materials, state: number, { includeLiquid, includePassable }: Ray): readonly Box[] {
  const type = materials.typeOf(state);
  if (type.isAir) return [];
  if (type.isFluid) return includeLiquid ? WHOLE : [];
  const boxes = type.boxes(state);
  return boxes.length === 0 && includePassable ? WHOLE : boxes;
}

/** Where a ray enters a box of a block. One that starts inside meets it at once, on the face behind it. */
function entryInto([minX, minY, minZ, maxX, maxY, maxZ]: Box, cell: Vector, from: Vector, along: Vector) {
  const low: Vector = [minX, minY, minZ];
  // A fence stops a jump above its own block, but not a look.
  const high: Vector = [maxX, Math.min(maxY, 1), maxZ];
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
