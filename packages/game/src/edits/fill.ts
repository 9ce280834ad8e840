import { andThen, type Eventually } from '../actions/eventually.ts';
import type { World } from '../world/world.ts';
import type { Box } from './box.ts';
import type { Editor } from './edits.ts';

export interface Filling {
  readonly state: number;
  /** Only blocks whose state passes are replaced. */
  readonly replaces?: ((state: number) => boolean) | undefined;
  /** For the blocks that are on no face of the box: another state, or `keep`. */
  readonly inside?: number | 'keep' | undefined;
}

/** Gives the number of blocks that changed. */
export function fill(edits: Editor, world: World, box: Box, { state, replaces, inside }: Filling): Eventually<number> {
  const isInside = (x: number, y: number, z: number): boolean =>
    x > box.min.x && x < box.max.x && y > box.min.y && y < box.max.y && z > box.min.z && z < box.max.z;
  let changed = 0;
  const filling = edits.run(world, box, (chunk, { min, max }) => {
    for (let y = min.y; y <= max.y; y++) {
      for (let z = min.z; z <= max.z; z++) {
        for (let x = min.x; x <= max.x; x++) {
          const next = inside !== undefined && isInside(x, y, z) ? inside : state;
          if (next === 'keep' || (replaces && !replaces(chunk.get(x, y, z)))) continue;
          if (world.writeStill(chunk, x, y, z, next)) changed++;
        }
      }
    }
  });
  return andThen(filling, () => changed);
}
