import type { BlockPosition } from '@yeow/engine';
import type { Place } from './server-types.ts';

/** The block that a point is in. A task would cut a negative fraction toward zero. */
export const blockOf = ({ x, y, z }: Place): BlockPosition => ({
  x: Math.floor(x),
  y: Math.floor(y),
  z: Math.floor(z),
});

export const spell = ({ x, y, z }: Place): string => `${x}, ${y}, ${z}`;
