import type { Container } from '../inventories/container.ts';
import type { Items } from '../items/index.ts';
import type { Materials } from '../materials/materials.ts';
import type { Component } from '../text/index.ts';
import type { Chunk } from '../world/chunk.ts';
import { type BlockPosition, blockKey } from '../world/dimensions.ts';
import { OpenEntities } from '../world/open-entities.ts';
import type { World } from '../world/world.ts';
import { Contents } from './contents.ts';
import { otherHalfOf } from './double-chests.ts';
import { CONTAINER_KINDS, type ContainerKind } from './kinds.ts';
import type { Housing, Works } from './works.ts';

/** What a block holds. A double chest has two parts, the one that a window shows on top first. */
export interface BlockInventory {
  /** The type of the block's entity, such as `minecraft:chest` or `minecraft:barrel`. */
  readonly kind: string;
  readonly parts: readonly { readonly position: BlockPosition; readonly container: Container }[];
  /** The name that it was given, if any. */
  readonly name: Component | undefined;
  /** Whether it has a vanilla lock, which no player can open here. */
  readonly isLocked: boolean;
  readonly works: Works | undefined;
}

interface Parts {
  readonly materials: Materials;
  readonly items: Items;
}

/** The items in chests and the like. A change of a container is a change of its block's entity. */
export class BlockContainers {
  readonly #parts: Parts;
  readonly #equipment = new Map<string, (housing: Housing) => Works>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Gives works to each container of that type of entity, when it is opened. */
  equip(type: string, make: (housing: Housing) => Works): void {
    this.#equipment.set(type, make);
  }

  /**
   * Undefined unless the block is loaded and holds items. A block gives the same `Container` each time, until that is
   * gone: when the block or its entity is replaced, or its chunk or world is unloaded. Half of a chest counts as a
   * single one while the other half is not loaded.
   */
  at(world: World, { x, y, z }: BlockPosition): BlockInventory | undefined {
    const { materials } = this.#parts;
    const position = { x, y, z };
    const state = world.isOpen ? world.stateAt(position) : undefined;
    const type = state === undefined ? undefined : materials.typeOf(state).entity;
    const kind = type && CONTAINER_KINDS.get(type);
    if (state === undefined || !kind) return undefined;

    const positions = [position];
    const half = otherHalfOf(position, state, materials);
    const halfState = half && world.stateAt(half.position);
    if (halfState !== undefined && half?.matches(halfState))
      positions[half.isOnTop ? 'unshift' : 'push'](half.position);
    const opened = positions.map((each) => ({ position: each, contents: this.#open(world, each, type, kind) }));
    return {
      kind: type,
      parts: opened.map(({ position, contents }) => ({ position, container: contents.container })),
      name: opened.find(({ contents }) => contents.name)?.contents.name,
      isLocked: opened.some(({ contents }) => contents.isLocked),
      works: opened[0]?.contents.works,
    };
  }

  #open(world: World, position: BlockPosition, type: string, kind: ContainerKind): Contents {
    const { x, y, z } = position;
    const chunk = world.chunks.loaded(x >> 4, z >> 4) as Chunk;
    const key = blockKey(x, y, z);
    chunk.openEntities ??= new OpenEntities();
    const { openEntities } = chunk;
    const known = openEntities.get(key);
    if (known instanceof Contents) return known;

    const contents = new Contents(type, kind.size, chunk.blockEntities.get(key), this.#parts.items);
    openEntities.add(key, contents);
    const { container, nbt, dataVersion } = contents;
    const touch = (): void => {
      openEntities.markChanged(key);
      chunk.revision++;
    };
    contents.works = this.#equipment.get(type)?.({ world, chunk, position, container, nbt, dataVersion, touch });
    container.onChange = () => {
      contents.works?.stir();
      openEntities.markChanged(key);
      world.rows.note(chunk, key);
      if (kind.isShown) world.changes.recordEntity(chunk, x, y, z);
      if (kind.propertyOf) world.write(chunk, x, y, z, this.#showing(chunk.at(key), container, kind));
    };
    return contents;
  }

  /** The state that shows which slots are filled. */
  #showing(state: number, { slots }: Container, { propertyOf }: ContainerKind): number {
    const block = this.#parts.materials.typeOf(state);
    const properties = { ...block.describe(state) };
    for (const [slot, stack] of slots.entries()) {
      const property = propertyOf?.(slot);
      if (property) properties[property] = stack !== undefined;
    }
    return block.stateWith(properties);
  }
}
