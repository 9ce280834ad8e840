import type { BlockState, TaskResult } from '@yeow/catalogue';
import { Block } from './block.ts';

/** A region as plain data, fit for JSON. */
export type RegionData = TaskResult<'world.readRegion'>;

/**
 * A box of blocks in the plugin's own memory, from `world.readRegion` or made anew. Its coordinates start at 0, and
 * its methods make no call to the server.
 *
 * @example
 * const arena = await world.readRegion({ x: 0, y: 0, z: 0 }, { x: 63, y: 31, z: 63 });
 * await playRound();
 * await world.writeRegion({ x: 0, y: 0, z: 0 }, arena);
 */
export class Region {
  /** Along x. */
  readonly width: number;
  /** Along y. */
  readonly height: number;
  /** Along z. */
  readonly length: number;
  readonly #palette: Block[] = [];
  readonly #places = new Map<string, number>();
  #cells: Uint16Array;
  /** By the index of their block, each as the server lists it. */
  readonly #blockEntities = new Map<number, string>();

  /** Makes a region full of air. The server takes one of up to 1,048,576 blocks. */
  constructor(width: number, height: number, length: number) {
    if (![width, height, length].every((side) => Number.isInteger(side) && side > 0)) {
      throw new RangeError(`A region's sides must be whole numbers from 1 up, not ${width}, ${height}, ${length}.`);
    }
    this.width = width;
    this.height = height;
    this.length = length;
    this.#cells = new Uint16Array(width * height * length);
    this.#placeOf('minecraft:air');
  }

  /** The reverse of {@link toJSON}. */
  static from({ width, height, length, palette, data, blockEntities }: RegionData): Region {
    const region = new Region(width, height, length);
    region.#palette.length = 0;
    region.#places.clear();
    for (const spelling of palette.split(' ')) region.#palette.push(blockOf(spelling));
    region.#cells = new Uint16Array(Uint8Array.fromBase64(data).buffer);
    for (const entry of blockEntities.match(/\S+/g) ?? []) region.#blockEntities.set(Number.parseInt(entry, 10), entry);
    return region;
  }

  /** The block at a place within the region. */
  getBlock(x: number, y: number, z: number): Block {
    return this.#palette[this.#cells[this.#indexOf(x, y, z)] as number] as Block;
  }

  /** Replaces a block, and with it a sign's text or a chest's items. The server checks it when the region is written. */
  setBlock(x: number, y: number, z: number, block: Block | string): void {
    const index = this.#indexOf(x, y, z);
    this.#cells[index] = this.#placeOf(block);
    this.#blockEntities.delete(index);
  }

  /** A copy as plain data. */
  toJSON(): RegionData {
    const { width, height, length } = this;
    const palette = this.#palette.map(spell).join(' ');
    const data = new Uint8Array(this.#cells.buffer).toBase64();
    return { width, height, length, palette, data, blockEntities: [...this.#blockEntities.values()].join(' ') };
  }

  #placeOf(block: Block | string): number {
    const spelling = typeof block === 'string' ? block : spell(block);
    let place = this.#places.get(spelling);
    if (place === undefined) {
      place = this.#palette.push(typeof block === 'string' ? new Block(block) : block) - 1;
      this.#places.set(spelling, place);
    }
    return place;
  }

  #indexOf(x: number, y: number, z: number): number {
    const { width, height, length } = this;
    const isWithin = (value: number, size: number): boolean => Number.isInteger(value) && value >= 0 && value < size;
    if (isWithin(x, width) && isWithin(y, height) && isWithin(z, length)) return (y * length + z) * width + x;
    throw new RangeError(`${x}, ${y}, ${z} is not a block of a region of ${width} by ${height} by ${length}.`);
  }
}

/** As in `minecraft:oak_log[axis=y]`. */
function spell({ type, state }: Block): string {
  const properties = Object.entries(state).map(([name, value]) => `${name}=${value}`);
  return (properties.length > 0 ? `${type}[${properties.join(',')}]` : type).trim().replace(/\s+/g, '_');
}

function blockOf(spelling: string): Block {
  const [type = '', ...properties] = spelling.split(/[[,\]]/).filter((part) => part !== '');
  const state: BlockState = {};
  for (const [name = '', value = ''] of properties.map((property) => property.split('='))) {
    state[name] = /^(true|false|\d+)$/.test(value) ? JSON.parse(value) : value;
  }
  return new Block(type, state);
}
