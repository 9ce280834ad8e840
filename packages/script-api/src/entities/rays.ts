import { AXES, byAxis } from '../blocks/box.ts';
import { castRay, MAX_DISTANCE, unitOf } from '../blocks/rays.ts';
import { boolean, list, number, optional, record, type ValueOf } from '../describe/types.ts';
import { entity, type Vector3 } from '../handles.ts';
import { task } from '../run/link.ts';
import { distance, filterFields, filterOf } from './filter.ts';
import { handleOf } from './query.ts';

/** A ray looks for entities this many blocks at a time, so that it meets only those near its line. */
const STRETCH = 16;

export const entityRayOptions = record(
  'EntityRaycastOptions',
  {
    ...filterFields,
    ignoreBlockCollision: optional(boolean),
    includeLiquidBlocks: optional(boolean),
    includePassableBlocks: optional(boolean),
    maxDistance: optional(number),
  },
  'propertyOptions',
);

export const entityRayHits = list(record('EntityRaycastHit', { distance: number, entity }));

/** How far along the ray the body begins, or Infinity if the ray misses it. */
function distanceTo(uuid: string, origin: Vector3, along: Vector3): number {
  const { minX, minY, minZ, maxX, maxY, maxZ } = task('entity.getBoundingBox', { uuid });
  const sides = { x: [minX, maxX], y: [minY, maxY], z: [minZ, maxZ] };
  let [enters, leaves] = [0, Infinity];
  for (const axis of AXES) {
    const crossings = sides[axis].map((side) => (side - origin[axis]) / along[axis]);
    // A ray that runs within the plane of a side.
    if (crossings.some(Number.isNaN)) continue;
    enters = Math.max(enters, Math.min(...crossings));
    leaves = Math.min(leaves, Math.max(...crossings));
  }
  return enters <= leaves ? enters : Infinity;
}

/** The nearest first. */
export function entitiesAlong(
  world: string,
  origin: Vector3,
  heading: Vector3,
  options: ValueOf<typeof entityRayOptions> = {},
): ValueOf<typeof entityRayHits> {
  const { ignoreBlockCollision, includeLiquidBlocks, includePassableBlocks, maxDistance, ...filter } = options;
  const along = unitOf(heading);
  const passes = filterOf(filter);
  const wall =
    !ignoreBlockCollision && castRay(world, origin, along, { includeLiquidBlocks, includePassableBlocks, maxDistance });
  const reach = wall
    ? distance(
        origin,
        byAxis((axis) => wall.block[axis] + wall.faceLocation[axis]),
      )
    : Math.min(maxDistance ?? MAX_DISTANCE, MAX_DISTANCE);

  const near = new Set<string>();
  for (let from = 0; from <= reach; from += STRETCH) {
    const middle = byAxis((axis) => origin[axis] + along[axis] * (from + STRETCH / 2));
    for (const uuid of task('world.getNearbyEntities', { world, ...middle, radius: STRETCH / 2 })) near.add(uuid);
  }
  return [...near]
    .flatMap((uuid) => {
      const distance = distanceTo(uuid, origin, along);
      const snapshot = distance <= reach && task('entity.snap', { uuid });
      return snapshot && passes(snapshot) ? { distance, entity: handleOf(snapshot) } : [];
    })
    .sort((a, b) => a.distance - b.distance);
}
