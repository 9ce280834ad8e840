import type { BlockType } from '../materials/block-type.ts';
import { AIR, type Materials } from '../materials/materials.ts';
import type { Box } from '../materials/shapes.ts';
import type { Chunk } from '../world/chunk.ts';
import { chunkOf, type Point } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import type { Body } from './body.ts';

export type { Box };

export interface Fluid {
  /** How far below the surface the point is, as far as its own block and the one above tell. */
  readonly depth: number;
  readonly isLava: boolean;
  /** The share of its sideways speed that an item keeps each tick. */
  readonly drag: number;
}

/** What a moving body needs to know of a block state. */
interface Footing {
  readonly boxes: readonly Box[];
  readonly isFull: boolean;
  readonly slipperiness: number;
  /** From 0, without a fluid, up to 1. */
  readonly fluidHeight: number;
}

const SLIPPERINESS = new Map([
  ['ice', 0.98],
  ['packed_ice', 0.98],
  ['frosted_ice', 0.98],
  ['blue_ice', 0.989],
  ['slime_block', 0.8],
]);

/** The blocks of any world, as a moving body meets them. Looking keeps no chunk loaded. */
export class Surroundings {
  /** What the last `gather` found: six numbers for each box. */
  found = new Float64Array(6 * 64);
  readonly #materials: Materials;
  /** By state, as they are met. */
  readonly #footings: (Footing | undefined)[];

  constructor(materials: Materials) {
    this.#materials = materials;
    this.#footings = new Array(materials.airStates.length).fill(undefined);
  }

  /**
   * A number that grows with every change to the chunks under a square, for as long as they stay loaded. Undefined
   * if one of them is not loaded.
   */
  revisionAround({ chunks }: World, { x, z }: Point, range: number): number | undefined {
    let sum = 0;
    for (let chunkX = chunkOf(x - range); chunkX <= chunkOf(x + range); chunkX++) {
      for (let chunkZ = chunkOf(z - range); chunkZ <= chunkOf(z + range); chunkZ++) {
        const chunk = chunks.peek(chunkX, chunkZ);
        if (!chunk || chunk.refusal !== undefined) return undefined;
        sum += chunk.revision;
      }
    }
    return sum;
  }

  /** Fills `found` with the solid parts of the blocks that may reach into a box, and gives where they end in it. */
  gather(world: World, box: Float64Array): number {
    // Fences and walls stand half a block above their own.
    const fromY = Math.max(world.minY, Math.floor((box[1] as number) - 0.5));
    const toY = Math.min(world.maxY, Math.floor(box[4] as number));
    let end = 0;
    for (let x = Math.floor(box[0] as number) | 0; x <= (box[3] as number); x++) {
      for (let z = Math.floor(box[2] as number) | 0; z <= (box[5] as number); z++) {
        const chunk = world.chunks.peek(x >> 4, z >> 4);
        for (let y = fromY | 0; chunk && y <= toY; y++) {
          const state = chunk.get(x, y, z);
          if (state !== AIR) for (const part of this.#footingOf(state).boxes) end = this.#add(end, part, x, y, z);
        }
      }
    }
    return end;
  }

  /** Air in a chunk that is not loaded, and outside the world's height. */
  stateAt(world: World, x: number, y: number, z: number): number {
    const blockY = Math.floor(y) | 0;
    const chunk = world.holdsHeight(blockY) ? world.chunks.peek(chunkOf(x), chunkOf(z)) : undefined;
    return chunk ? chunk.get(Math.floor(x) | 0, blockY, Math.floor(z) | 0) : AIR;
  }

  isFullBlock(world: World, x: number, y: number, z: number): boolean {
    return this.#footingOf(this.stateAt(world, x, y, z)).isFull;
  }

  /**
   * The slipperiness of the floor, if a body's next move is through nothing but air, and over whole blocks of one
   * slipperiness. Otherwise 0. `home` is a chunk that is loaded, and is most likely the body's.
   */
  plainFloorOf(world: World, home: Chunk, { x, y, z, velocity, halfWidth, height }: Body): number {
    const feet = y | 0;
    if (feet !== y || feet <= world.minY || y + height > world.maxY) return 0;
    const east = x + halfWidth + Math.max(0, velocity.x);
    const north = Math.floor(z - halfWidth + Math.min(0, velocity.z)) | 0;
    const south = z + halfWidth + Math.max(0, velocity.z);
    let slipperiness = 0;
    for (let column = Math.floor(x - halfWidth + Math.min(0, velocity.x)) | 0; column <= east; column++) {
      for (let row = north; row <= south; row++) {
        const chunk = home.x === column >> 4 && home.z === row >> 4 ? home : world.chunks.peek(column >> 4, row >> 4);
        if (!chunk) return 0;
        const floor = this.#footingOf(chunk.get(column, feet - 1, row));
        if (!floor.isFull || (slipperiness !== 0 && floor.slipperiness !== slipperiness)) return 0;
        slipperiness = floor.slipperiness;
        for (let level = feet; level < y + height; level++) if (chunk.get(column, level, row) !== AIR) return 0;
      }
    }
    return slipperiness;
  }

  /** The share of its speed that a body keeps each tick while it slides here. */
  slipperinessUnder(world: World, { x, y, z }: Point): number {
    return this.#footingOf(this.stateAt(world, x, y - 0.999999, z)).slipperiness;
  }

  /** How far below the surface of a fluid a point is, as far as its own block and the one above tell. At most 0 if not. */
  depthAt(world: World, { x, y, z }: Point): number {
    const height = this.#footingOf(this.stateAt(world, x, y, z)).fluidHeight;
    if (height === 0) return 0;
    const above = this.#footingOf(this.stateAt(world, x, y + 1, z)).fluidHeight;
    return Math.floor(y) + (above > 0 ? 1 + above : height) - y;
  }

  fluidAt(world: World, at: Point): Fluid | undefined {
    const depth = this.depthAt(world, at);
    if (depth <= 0) return undefined;
    const isLava = this.#materials.typeOf(this.stateAt(world, at.x, at.y, at.z)).name === 'lava';
    return { depth, isLava, drag: isLava ? 0.95 : 0.99 };
  }

  #add(end: number, part: Box, x: number, y: number, z: number): number {
    if (end === this.found.length) {
      const full = this.found;
      this.found = new Float64Array(2 * end);
      this.found.set(full);
    }
    const { found } = this;
    found[end] = x + part[0];
    found[end + 1] = y + part[1];
    found[end + 2] = z + part[2];
    found[end + 3] = x + part[3];
    found[end + 4] = y + part[4];
    found[end + 5] = z + part[5];
    return end + 6;
  }

  #footingOf(state: number): Footing {
    this.#footings[state] ??= footingOf(this.#materials.typeOf(state), state);
    return this.#footings[state];
  }
}

function footingOf(type: BlockType, state: number): Footing {
  const { level } = type.describe(state);
  // Level 0 is a source, and from 8 on it is falling.
  const ninths = type.isFluid
    ? typeof level === 'number' && level < 8
      ? 8 - level
      : 8
    : type.holdsWater(state)
      ? 8
      : 0;
  const boxes = type.boxes(state);
  const isFull = boxes[0]?.every((bound, index) => bound === (index < 3 ? 0 : 1)) ?? false;
  return { boxes, isFull, slipperiness: SLIPPERINESS.get(type.name) ?? 0.6, fluidHeight: ninths / 9 };
}
