import type { TaskParams, TaskResult } from '@yeow/catalogue';
import type { TaskOptions } from './tasks.ts';

/** A block's coordinates. A `Location` will do, once it is floored. */
export interface Corner {
  /** Grows to the east. */
  readonly x: number;
  /** Grows upward. */
  readonly y: number;
  /** Grows to the south. */
  readonly z: number;
}

/** How a world is made: flat, with a random seed, unless told otherwise. `layers` go from the bottom up. */
export type WorldSettings = Omit<TaskParams<'world.create'>, 'name'>;

/** For `world.copy`. */
export interface CopyOptions extends TaskOptions {
  /** True unless given. */
  readonly temporary?: boolean;
}

/** For `world.fill`. */
export interface FillOptions extends TaskOptions {
  /** Only blocks of these types are replaced. */
  readonly replace?: string[];
}

/** For `world.writeRegion`. */
export interface WriteRegionOptions extends TaskOptions {
  /** Leaves the world as it is where there is air to write. */
  readonly skipAir?: boolean;
}

/** For `world.paste`. */
export interface PasteOptions extends WriteRegionOptions {
  /** What goes to the given place: the point that it was copied from, as in WorldEdit, or its lowest corner. */
  readonly anchor?: 'origin' | 'corner';
}

/** The box that a paste took, and the number of blocks that it changed. */
export type Pasted = TaskResult<'world.paste'>;

/** For `world.raycast`. */
export interface RaycastOptions extends TaskOptions {
  /** Water and lava stop the ray too. */
  readonly includeLiquid?: boolean;
  /** So do blocks that players walk through, such as grass. */
  readonly includePassable?: boolean;
}

/** The block that a ray met, with the `face`, the `point` and the `distance` at which it did. */
export type RayHit = NonNullable<TaskResult<'world.raycast'>>;
