import { STEP_HEIGHT } from '../figures/index.ts';
import type { BlockType } from '../materials/block-type.ts';
import { AIR, type Materials } from '../materials/materials.ts';
import type { Box } from '../materials/shapes.ts';
import type { Chunk } from '../world/chunk.ts';
import type { World } from '../world/world.ts';

/** In blocks. */
const JUMP_HEIGHT = 1.25;
const SAFE_DROP = 3;
/** Floors that differ by no more are one, as are grass and a path or a carpet. */
export const UNEVENNESS = 0.13;
const TOUCH = 1e-3;
/** A fluid counts as a film at the bottom of its block, which is about where a swimmer's feet are. */
const FILM = 0.01;
/** The widest that passes an open door or a ladder. */
const SLIM_HALF_WIDTH = 0.31;
/** The share of its square that a block has to cover to be walked on. */
const MIN_FOOTING = 0.6;

/** Bits for the sides of a block. */
export const SIDES = { west: 1, east: 2, north: 4, south: 8 } as const;

const HARMFUL =
  /^(lava|(soul_)?(camp)?fire|cactus|magma_block|sweet_berry_bush|wither_rose|powder_snow|lava_cauldron)$/;

/** A block state, as a route takes it: solid across its whole square, from `bottom` to `top`. */
interface Tread {
  readonly bottom: number;
  readonly top: number;
  readonly isHarmful: boolean;
  readonly isWater: boolean;
  /** A mob would fall off it or into it, as with a fence, a pane or a cauldron, so it is no floor. */
  readonly isPerch: boolean;
  /** The side that it covers, if it is only a panel there, as a door is. */
  readonly panel: number;
}

/** Where a body of one size can stand. What is not loaded is a wall. */
export class Ground {
  /** Counts the columns of blocks that were looked at, which is the measure of all work on routes. */
  work = 0;
  /** Of the place that `floorAt` last found: the `SIDES` that cannot be crossed, and whether it is in water. */
  panels = 0;
  isWet = false;
  readonly #materials: Materials;
  readonly #treads: (Tread | undefined)[];
  #world!: World;
  #chunk: Chunk | undefined;
  #halfWidth = 0.5;
  #height = 0.5;
  #harmTop = 0.5;
  #waterTop = 0.5;

  constructor(materials: Materials) {
    this.#materials = materials;
    this.#treads = new Array(materials.airStates.length).fill(undefined);
  }

  /** To be called before the others, in each tick. */
  suit(world: World, { halfWidth, height }: { readonly halfWidth: number; readonly height: number }): void {
    this.#world = world;
    this.#chunk = undefined;
    this.#halfWidth = halfWidth;
    this.#height = height;
  }

  /** The height that the body ends at if it walks or jumps here from `fromY`. NaN if it cannot, or would be hurt. */
  floorAt(x: number, z: number, fromY: number, radius = this.#halfWidth): number {
    this.panels = 0;
    this.#harmTop = this.#waterTop = Number.NEGATIVE_INFINITY;
    let y = fromY;
    for (let top = y; top >= y; top = this.#topAround(x, z, radius, y + TOUCH, y + this.#height - TOUCH)) {
      if (top > fromY + JUMP_HEIGHT) return Number.NaN;
      y = top;
    }
    if (y === fromY) y = this.#topAround(x, z, radius, y - SAFE_DROP - UNEVENNESS, y + TOUCH);
    this.isWet = this.#waterTop > y;
    // With no floor, both are minus infinity.
    return this.#harmTop >= y ? Number.NaN : y;
  }

  /** Whether the body fits at a height. It leaves what `floorAt` found as it is. */
  hasRoom(x: number, z: number, y: number): boolean {
    const { panels } = this;
    const top = this.#topAround(x, z, this.#halfWidth, y + TOUCH, y + this.#height - TOUCH);
    this.panels = panels;
    return top < y;
  }

  /** Whether all that the body passes over on a straight line is level, dry and safe. */
  isOpen(fromX: number, fromZ: number, toX: number, toZ: number, y: number): boolean {
    const reach = this.#halfWidth - TOUCH;
    const west = Math.min(fromX, toX);
    const east = Math.max(fromX, toX);
    const isSteep = east - west < TOUCH;
    const slope = isSteep ? 0 : (toZ - fromZ) / (toX - fromX);
    for (let x = Math.floor(west - reach); x <= east + reach; x++) {
      const enters = isSteep ? fromZ : fromZ + slope * (Math.max(west, x - reach) - fromX);
      const leaves = isSteep ? toZ : fromZ + slope * (Math.min(east, x + 1 + reach) - fromX);
      for (let z = Math.floor(Math.min(enters, leaves) - reach); z <= Math.max(enters, leaves) + reach; z++) {
        const isLevel = Math.abs(this.floorAt(x + 0.5, z + 0.5, y, 0) - y) <= UNEVENNESS;
        if (!isLevel || this.isWet || this.panels !== 0) return false;
      }
    }
    return true;
  }

  /** The highest top of what is solid between two heights, under a square. */
  #topAround(middleX: number, middleZ: number, radius: number, low: number, high: number): number {
    const reach = Math.max(0, radius - TOUCH);
    const { chunks, minY, maxY } = this.#world;
    // Fences and walls stand half a block above their own.
    const fromY = Math.max(minY, Math.floor(low - 0.5)) | 0;
    const toY = Math.min(maxY, Math.floor(high)) | 0;
    let highest = Number.NEGATIVE_INFINITY;
    for (let x = Math.floor(middleX - reach) | 0; x <= middleX + reach; x++) {
      for (let z = Math.floor(middleZ - reach) | 0; z <= middleZ + reach; z++) {
        this.work++;
        if (this.#chunk?.x !== x >> 4 || this.#chunk.z !== z >> 4) this.#chunk = chunks.peek(x >> 4, z >> 4);
        const chunk = this.#chunk;
        if (!chunk) return Number.POSITIVE_INFINITY;
        for (let y = toY; y >= fromY && y + 1.5 > highest; y--) {
          const state = chunk.get(x, y, z);
          if (state === AIR) continue;
          const tread = this.#treads[state] ?? this.#learn(state);
          if (tread.isHarmful) this.#harmTop = Math.max(this.#harmTop, y + 1);
          if (tread.isWater) this.#waterTop = Math.max(this.#waterTop, y + 1);
          if (tread.top === 0 || y + tread.top <= low || y + tread.bottom >= high) continue;
          if (tread.panel !== 0 && this.#halfWidth <= SLIM_HALF_WIDTH) this.panels |= tread.panel;
          else {
            highest = Math.max(highest, y + tread.top);
            if (tread.isPerch) this.#harmTop = Math.max(this.#harmTop, y + tread.top);
          }
        }
      }
    }
    return highest;
  }

  #learn(state: number): Tread {
    this.#treads[state] = treadOf(this.#materials.typeOf(state), state);
    return this.#treads[state];
  }
}

function treadOf(type: BlockType, state: number): Tread {
  const boxes = type.boxes(state);
  const isFluid = type.isFluid || (boxes.length === 0 && type.holdsWater(state));
  const top = isFluid ? FILM : Math.max(0, ...boxes.map((box) => box[4]));
  const footing = boxes
    .filter((box) => box[4] >= top - STEP_HEIGHT)
    .reduce((area, [minX, , minZ, maxX, , maxZ]) => area + (maxX - minX) * (maxZ - minZ), 0);
  return {
    bottom: isFluid ? 0 : Math.min(1, ...boxes.map((box) => box[1])),
    top,
    isHarmful: HARMFUL.test(type.name),
    isWater: isFluid && type.name !== 'lava',
    isPerch: top > STEP_HEIGHT && footing < MIN_FOOTING,
    panel: boxes.length === 1 ? sideOf(boxes[0] as Box) : 0,
  };
}

function sideOf([minX, , minZ, maxX, , maxZ]: Box): number {
  const margin = 0.5 - SLIM_HALF_WIDTH;
  if (maxX < margin || minX > 1 - margin) return minX === 0 ? SIDES.west : SIDES.east;
  if (maxZ < margin || minZ > 1 - margin) return minZ === 0 ? SIDES.north : SIDES.south;
  return 0;
}
