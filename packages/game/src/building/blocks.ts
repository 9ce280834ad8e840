import type { BlockState } from '@yeow/catalogue';
import type { BlockEntity } from '@yeow/storage';
import type { BlockType } from '../materials/block-type.ts';
import type { Materials } from '../materials/materials.ts';
import type { Box } from '../materials/shapes.ts';
import type { Chunk } from '../world/chunk.ts';
import { type BlockPosition, blockKey, type Point } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import { beside, type Face } from './faces.ts';

/** A block in its place, as it is or as it would be. It is never changed. */
export class Block {
  readonly world: World;
  readonly position: BlockPosition;
  readonly state: number;
  readonly type: BlockType;
  readonly #materials: Materials;

  constructor(materials: Materials, world: World, position: BlockPosition, state: number) {
    this.#materials = materials;
    this.world = world;
    this.position = position;
    this.state = state;
    this.type = materials.typeOf(state);
  }

  /** Undefined outside the world's height, and in a chunk that is not loaded. */
  static at(materials: Materials, world: World, position: BlockPosition): Block | undefined {
    const state = world.stateAt(position);
    return state === undefined ? undefined : new Block(materials, world, position, state);
  }

  get name(): string {
    return this.type.name;
  }

  get properties(): BlockState {
    return this.type.describe(this.state);
  }

  /** Only for a type that has the property. */
  get facing(): Face {
    return this.properties.facing as Face;
  }

  get boxes(): readonly Box[] {
    return this.type.boxes(this.state);
  }

  /** Whether it is, or stands in, a source of water. */
  get isInWater(): boolean {
    return this.name === 'water' ? this.properties.level === 0 : this.type.holdsWater(this.state);
  }

  get center(): Point {
    const { x, y, z } = this.position;
    return { x: x + 0.5, y: y + 0.5, z: z + 0.5 };
  }

  /** As an event names it. */
  get fields(): BlockPosition & { type: string; state: BlockState } {
    const { x, y, z } = this.position;
    return { x, y, z, type: this.type.key, state: this.properties };
  }

  /** The world's block on that side. */
  beside(face: Face): Block | undefined {
    return Block.at(this.#materials, this.world, beside(this.position, face));
  }

  /** The world's block so far away. */
  offset(x: number, y: number, z: number): Block | undefined {
    const from = this.position;
    return Block.at(this.#materials, this.world, { x: from.x + x, y: from.y + y, z: from.z + z });
  }

  /** With those of the properties that its type has, and has such a value for. */
  with(wishes: BlockState): Block {
    const allowed = Object.entries(wishes).filter(([name, value]) => this.type.allows(name, value));
    return this.as(this.type.stateWith({ ...this.properties, ...Object.fromEntries(allowed) }));
  }

  /** Another state in the same place. */
  as(state: number): Block {
    return new Block(this.#materials, this.world, this.position, state);
  }

  /** In its place, the default state of another type. */
  asType(name: string): Block {
    return this.as(this.#materials.block(name).defaultState);
  }

  /** What is left when it is taken away. */
  emptied(): Block {
    return this.asType(this.isInWater ? 'water' : 'air');
  }

  /** Its chunk must be loaded. */
  write(): void {
    const { x, y, z } = this.position;
    this.world.write(chunkAt(this.world, this.position) as Chunk, x, y, z, this.state);
  }
}

export function entityAt(world: World, position: BlockPosition): BlockEntity | undefined {
  const { x, y, z } = position;
  return world.holdsHeight(y) ? chunkAt(world, position)?.blockEntities.get(blockKey(x, y, z)) : undefined;
}

/** The chunk must be loaded. False if nothing changed. */
export function setEntity(world: World, position: BlockPosition, entity: BlockEntity | undefined): boolean {
  return world.writeEntity(chunkAt(world, position) as Chunk, position.x, position.y, position.z, entity);
}

export function chunkAt(world: World, { x, z }: BlockPosition): Chunk | undefined {
  return world.chunks.loaded(x >> 4, z >> 4);
}

export function isSamePlace(a: BlockPosition | undefined, b: BlockPosition): boolean {
  return a?.x === b.x && a.y === b.y && a.z === b.z;
}
