import { InvalidArgumentError } from '../describe/errors.ts';
import { boolean, number, optional, record, type ValueOf } from '../describe/types.ts';
import { type BlockHandle, block, blockOf, type Vector3, vector3 } from '../handles.ts';
import { task } from '../run/link.ts';
import { FILTER_LACKS, filterFields, passes } from './block-filter.ts';
import { AXES, byAxis } from './box.ts';
import { direction, directionOf } from './direction.ts';

/** The game's limit for a ray. */
export const MAX_DISTANCE = 1024;
/** Enough to be inside the next block, at any coordinate. */
const NUDGE = 1e-6;

export const raycastOptions = record(
  'BlockRaycastOptions',
  {
    ...filterFields,
    includeLiquidBlocks: optional(boolean),
    includePassableBlocks: optional(boolean),
    maxDistance: optional(number),
  },
  FILTER_LACKS,
);
export type RaycastOptions = ValueOf<typeof raycastOptions>;

export const blockHitFields = { block, face: direction, faceLocation: vector3 };
export const raycastHit = record('BlockRaycastHit', blockHitFields);

export function unitOf(heading: Vector3): Vector3 {
  const length = Math.hypot(heading.x, heading.y, heading.z);
  if (length === 0) throw new InvalidArgumentError('The direction of a ray cannot be 0, 0, 0.');
  return byAxis((axis) => heading[axis] / length);
}

/** It goes through the blocks that the filter turns away, and ends at a chunk that is not loaded. */
export function castRay(
  world: string,
  origin: Vector3,
  heading: Vector3,
  options: RaycastOptions = {},
): ValueOf<typeof raycastHit> | undefined {
  const along = unitOf(heading);
  const { includeLiquidBlocks: includeLiquid, includePassableBlocks: includePassable } = options;
  const ray = { world, dx: along.x, dy: along.y, dz: along.z, includeLiquid, includePassable };
  const reach = Math.min(options.maxDistance ?? MAX_DISTANCE, MAX_DISTANCE);
  const accepts = passes(options);

  for (let travelled = 0; travelled <= reach; ) {
    const from = byAxis((axis) => origin[axis] + along[axis] * travelled);
    const hit = task('world.raycast', { ...ray, ...from, maxDistance: reach - travelled });
    if (!hit) break;
    if (accepts(hit)) {
      const faceLocation = byAxis((axis) => hit.point[axis] - hit[axis]);
      return { block: blockOf(world, hit), face: directionOf(hit.face), faceLocation };
    }
    const exits = AXES.filter((axis) => along[axis] !== 0).map(
      (axis) => (hit[axis] + Number(along[axis] > 0) - origin[axis]) / along[axis],
    );
    travelled = Math.max(travelled, Math.min(...exits)) + NUDGE;
  }
  return undefined;
}

/** The first block above or below this one, along the middle of its column. */
export function nextInColumn(place: BlockHandle, way: 1 | -1, options?: RaycastOptions): BlockHandle | undefined {
  const { world, x, y, z } = place;
  const origin = { x: x + 0.5, y: y + 0.5 + way * (0.5 + NUDGE), z: z + 0.5 };
  return castRay(world, origin, { x: 0, y: way, z: 0 }, options)?.block;
}
