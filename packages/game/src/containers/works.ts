import type { Compound } from '@yeow/storage';
import type { Container } from '../inventories/container.ts';
import type { Panel } from '../inventories/stash.ts';
import type { Chunk } from '../world/chunk.ts';
import type { BlockPosition } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';

/** A container in its block. */
export interface Housing {
  readonly world: World;
  readonly chunk: Chunk;
  readonly position: BlockPosition;
  readonly container: Container;
  /** The block's entity as it was read, in the format of `dataVersion`. */
  readonly nbt: Compound;
  readonly dataVersion: number;
  /** Has the works' fields saved with the chunk. A change of the items does that by itself. */
  touch(): void;
}

/** What a block does with its items. */
export interface Works {
  readonly panel?: Panel;
  /** Laid over the block's entity when that is saved. */
  fields(): Compound;
  /** The container has changed, or is gone. */
  stir(): void;
}
