import { type AnyEntity, feetOf } from '../entities/index.ts';
import type { Point } from '../world/dimensions.ts';

/** Beside players, an explosion or a bolt reaches this many entities. */
const MAX_STRUCK = 256;

export const distanceBetween = (a: Point, b: Point): number =>
  Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2);

/** At most `MAX_STRUCK` of them. */
function nearest<T extends AnyEntity>(entities: readonly T[], at: Point): readonly T[] {
  if (entities.length <= MAX_STRUCK) return entities;
  return entities
    .map((entity) => ({ entity, distance: distanceBetween(feetOf(entity), at) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MAX_STRUCK)
    .map(({ entity }) => entity);
}

/** The players who are in play, and the nearest of the others. */
export function struckAmong<T extends AnyEntity>(entities: readonly T[], at: Point): T[] {
  const others = entities.filter(({ kind }) => kind !== 'player');
  return [...entities.filter((entity) => entity.kind === 'player' && entity.canAct), ...nearest(others, at)];
}
