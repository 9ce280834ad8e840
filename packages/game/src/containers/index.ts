import type { Container } from '../inventories/container.ts';
import type { Component } from '../text/index.ts';
import type { BlockPosition } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';

/** What a block holds. A double chest has two parts, the one that a window shows on top first. */
export interface BlockInventory {
  /** The type of the block's entity, such as `minecraft:chest` or `minecraft:barrel`. */
  readonly kind: string;
  readonly parts: readonly { readonly position: BlockPosition; readonly container: Container }[];
  /** The name that it was given, if any. */
  readonly name: Component | undefined;
  /** Whether it has a vanilla lock, which no player can open here. */
  readonly isLocked: boolean;
}

/** The items in chests and the like. A change of a container is a change of its block's entity. */
export class BlockContainers {
  constructor(_parts: object) {}

  /**
   * Undefined unless the block is loaded and holds items. A block gives the same `Container` each time, until that is
   * gone: when the block or its entity is replaced, or its chunk or world is unloaded.
   */
  at(_world: World, _position: BlockPosition): BlockInventory | undefined {
    return undefined;
  }
}
