import type { Vector3 } from '../handles.ts';

/** The blocks from `min` to `max`, both included. */
export interface Box {
  readonly min: Vector3;
  readonly max: Vector3;
}

export const AXES = ['x', 'y', 'z'] as const;

export const byAxis = (value: (axis: keyof Vector3) => number): Vector3 => ({
  x: value('x'),
  y: value('y'),
  z: value('z'),
});

export const floored = (point: Vector3): Vector3 => byAxis((axis) => Math.floor(point[axis]));

/** There must be one at least. */
export function boxAround(places: readonly Vector3[]): Box {
  return {
    min: byAxis((axis) => places.reduce((least, place) => Math.min(least, place[axis]), Infinity)),
    max: byAxis((axis) => places.reduce((most, place) => Math.max(most, place[axis]), -Infinity)),
  };
}

export const spanOf = ({ min, max }: Box): Vector3 => byAxis((axis) => max[axis] - min[axis] + 1);

export function volumeOf(box: Box): number {
  const { x, y, z } = spanOf(box);
  return x * y * z;
}

export const holds = ({ min, max }: Box, place: Vector3): boolean =>
  AXES.every((axis) => place[axis] >= min[axis] && place[axis] <= max[axis]);

/** Along x, then z, then y: the order of a region's data. */
export function* placesIn({ min, max }: Box): Generator<Vector3> {
  for (let y = min.y; y <= max.y; y++) {
    for (let z = min.z; z <= max.z; z++) {
      for (let x = min.x; x <= max.x; x++) yield { x, y, z };
    }
  }
}

/** Its part in each chunk. */
export function* columnsOf({ min, max }: Box): Generator<Box> {
  const chunkEnd = (coordinate: number): number => Math.floor(coordinate / 16) * 16 + 15;
  for (let z = min.z; z <= max.z; z = chunkEnd(z) + 1) {
    for (let x = min.x; x <= max.x; x = chunkEnd(x) + 1) {
      const far = { x: Math.min(max.x, chunkEnd(x)), y: max.y, z: Math.min(max.z, chunkEnd(z)) };
      yield { min: { x, y: min.y, z }, max: far };
    }
  }
}
