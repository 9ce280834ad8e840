import type { BlockState } from '@yeow/catalogue';
import { Pdc } from './data/pdc.ts';
import { Inventory } from './inventory.ts';
import type { ItemStack } from './item-stack.ts';
import type { Location } from './location.ts';
import { Material } from './material.ts';
import { Sign } from './sign.ts';
import { send, type TaskOptions } from './tasks.ts';

/**
 * A block type with its state. It is a frozen value, and does not follow later changes to the world.
 *
 * @example
 * await world.setBlock(0, -60, 0, Block.of('oak_stairs', { facing: 'east' }));
 */
export class Block {
  /** Such as `minecraft:oak_stairs`. */
  readonly type: string;
  /** Such as `{facing: 'east'}`. A block read from the world has every property; one left out takes its default. */
  readonly state: Readonly<BlockState>;
  /** Where the block was read, if it was. */
  readonly location: Location | undefined;

  /** Copies `state`. */
  constructor(type: string, state?: Readonly<BlockState>, location?: Location) {
    this.type = type;
    this.state = Object.freeze({ ...state });
    this.location = location;
    Object.freeze(this);
  }

  /** A block to pass to `world.setBlock`. */
  static of(type: string, state?: Readonly<BlockState>): Block {
    return new Block(type, state);
  }

  /** A copy with these properties changed. */
  withState(state: Readonly<BlockState>): Block {
    return new Block(this.type, { ...this.state, ...state }, this.location);
  }

  /** Whether it has this type, with or without `minecraft:`, and at least these properties. */
  matches(type: string, state: Readonly<BlockState> = {}): boolean {
    return (
      shortKey(type) === shortKey(this.type) &&
      Object.entries(state).every(([name, value]) => String(this.state[name]) === String(value))
    );
  }

  /** Whether players collide with it. */
  isSolid(options?: TaskOptions): Promise<boolean> {
    return Material.isSolid(this.type, options);
  }

  /** Whether it is air, cave air or void air. */
  isAir(options?: TaskOptions): Promise<boolean> {
    return Material.isAir(this.type, options);
  }

  /** The slots of the chest or the like that is at this block's location. */
  getInventory(): Inventory {
    const { world, x, y, z } = placeOf(this.location);
    return Inventory.ofBlock(world, x, y, z);
  }

  /** Breaks the block at this location, which drops what it would if mined with `item`. False for air. */
  async breakNaturally(item?: ItemStack | null, options?: TaskOptions): Promise<boolean> {
    return send('block.breakNaturally', { ...placeOf(this.location), item }, options);
  }

  /** The sign that is at this block's location. */
  getSign(): Sign {
    const { world, x, y, z } = placeOf(this.location);
    return new Sign(world, x, y, z);
  }

  /** Reads a JSON value that is kept with the block's position. Null if there is none. See {@link Pdc}. */
  async getPdc<T = unknown>(key: string, options?: TaskOptions): Promise<T | null> {
    return pdcAt(this.location).get(key, options);
  }

  /** Keeps a JSON value with the block's position, and resolves once it is on disk. False for a bad key. */
  async setPdc(key: string, value: unknown, options?: TaskOptions): Promise<boolean> {
    return pdcAt(this.location).set(key, value, options);
  }

  /** Whether a value is kept under this key. */
  async hasPdc(key: string, options?: TaskOptions): Promise<boolean> {
    return pdcAt(this.location).has(key, options);
  }

  /** Removes a value, and resolves once that is on disk. True even if there was none. */
  async removePdc(key: string, options?: TaskOptions): Promise<boolean> {
    return pdcAt(this.location).remove(key, options);
  }

  /** The keys of every plugin, as `namespace:key`. */
  async keysPdc(options?: TaskOptions): Promise<string[]> {
    return pdcAt(this.location).keys(options);
  }

  /** This plugin's values, by key. */
  async getAllPdc(options?: TaskOptions): Promise<Record<string, unknown>> {
    return pdcAt(this.location).getAll(options);
  }
}

const pdcAt = (location: Location | undefined): Pdc => new Pdc(placeOf(location));

function placeOf(location: Location | undefined): { world: string; x: number; y: number; z: number } {
  if (!location?.world) throw new Error('This block has no location with a world. Get one from world.getBlock.');
  const { world, x, y, z } = location;
  return { world, x, y, z };
}

function shortKey(type: string): string {
  return type
    .toLowerCase()
    .replaceAll(' ', '_')
    .replace(/^minecraft:/, '');
}
