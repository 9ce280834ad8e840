import type { Subject } from '../../entities/index.ts';
import type { Scene } from './kind.ts';
import type { Selector } from './selector.ts';
import { isWithin } from './selector-options.ts';

const AXES = ['x', 'y', 'z'] as const;

/** Those of `candidates` that a selector matches. Any option that names a place confines it to the origin's world. */
export function select(selector: Selector, candidates: readonly Subject[], scene: Scene): Subject[] {
  const { origin, self, random } = scene;
  const { point, size, distance, filters } = selector;
  const from = { ...origin };
  for (const axis of AXES) from[axis] = point[axis]?.(origin[axis]) ?? origin[axis];
  const hasBox = Object.keys(size).length > 0;
  const isLocal = hasBox || distance !== undefined || Object.keys(point).length > 0;
  const away = ({ location: at }: Subject) =>
    at.world === origin.world ? Math.hypot(at.x - from.x, at.y - from.y, at.z - from.z) : Number.MAX_VALUE;
  const touchesBox = ({ box }: Subject) =>
    AXES.every((axis, at) => overlaps(box[at] as number, box[at + 3] as number, from[axis], size[axis]));
  const rank = { nearest: away, furthest: (one: Subject) => -away(one), random, arbitrary: () => 0 }[selector.sort];

  return candidates
    .filter((one) => !selector.isSelf || one.uuid === self?.uuid)
    .filter((one) => !isLocal || one.location.world === origin.world)
    .filter((one) => !distance || isWithin(away(one), distance))
    .filter((one) => (!hasBox || touchesBox(one)) && filters.every((matches) => matches(one, scene)))
    .map((one) => ({ one, place: rank(one) }))
    .sort((a, b) => a.place - b.place)
    .slice(0, selector.limit)
    .map(({ one }) => one);
}

/** A box reaches one block past its larger corner, so that `dx=0` is one block wide. */
function overlaps(low: number, high: number, corner: number, size = 0): boolean {
  return high > corner + Math.min(size, 0) && low < corner + Math.max(size, 0) + 1;
}
