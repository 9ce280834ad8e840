import type { BlockPosition } from '../world/dimensions.ts';

/** The blocks from `min` to `max`, both included. */
export interface Box {
  readonly min: BlockPosition;
  readonly max: BlockPosition;
}

export interface Size {
  /** Along x, y and z. */
  readonly width: number;
  readonly height: number;
  readonly length: number;
}

export function boxBetween(a: BlockPosition, b: BlockPosition): Box {
  return {
    min: { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), z: Math.min(a.z, b.z) },
    max: { x: Math.max(a.x, b.x), y: Math.max(a.y, b.y), z: Math.max(a.z, b.z) },
  };
}

export function boxAt({ x, y, z }: BlockPosition, { width, height, length }: Size): Box {
  return { min: { x, y, z }, max: { x: x + width - 1, y: y + height - 1, z: z + length - 1 } };
}

export function sizeOf({ min, max }: Box): Size {
  return { width: max.x - min.x + 1, height: max.y - min.y + 1, length: max.z - min.z + 1 };
}

export function volumeOf(box: Box): number {
  const { width, height, length } = sizeOf(box);
  return width * height * length;
}

/** The parts of a box that each lie in one section, chunk by chunk. */
export function* partsOf({ min, max }: Box): Generator<Box, undefined> {
  const next = (coordinate: number): number => (coordinate | 15) + 1;
  for (let z = min.z; z <= max.z; z = next(z)) {
    for (let x = min.x; x <= max.x; x = next(x)) {
      for (let y = min.y; y <= max.y; y = next(y)) {
        const end = { x: Math.min(x | 15, max.x), y: Math.min(y | 15, max.y), z: Math.min(z | 15, max.z) };
        yield { min: { x, y, z }, max: end };
      }
    }
  }
}
