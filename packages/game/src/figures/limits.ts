import { TaskError } from '@yeow/catalogue';
import type { Point } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';

export const MAX_FIGURES_PER_CHUNK = 1024;
export const MAX_FIGURES = 32_768;

export function tooMany(world: World, { x, z }: Point): TaskError {
  const limits = `a chunk takes ${MAX_FIGURES_PER_CHUNK} and the server ${MAX_FIGURES}`;
  return new TaskError(`Too many entities at ${x}, ${z} in ${world.name}: ${limits}`, 'IllegalStateException');
}
