import type { Chunk } from '../world/chunk.ts';
import {
  BAND_COUNT,
  BAND_STRIDE,
  type Band,
  backward,
  bandOf,
  distanceOf,
  forward,
  highestBit,
  MAX_LEVEL,
  PLACE_COUNT,
  placeOf,
  positionOf,
  X_BITS,
  Z_BITS,
} from './bands.ts';
import { DOWN, EAST, isSealed, NORTH, SOUTH, UP, WEST } from './faces.ts';
import type { Levels } from './levels.ts';
import { blocksOf } from './survey.ts';

/** The cells of one chunk that light may enter, and those of them that it cannot enter from every side. */
export interface Room {
  readonly open: readonly Band[];
  readonly shaped: readonly Band[];
}

/**
 * Spreads one kind of light through 3 by 3 chunks, one level at a time from the brightest, for the sake of the centre
 * one: light too weak to get there is dropped. Every step costs one level, so a cell's first light is its best.
 */
export class Flood {
  readonly #obstacles: Int32Array;
  readonly #levels: Levels;
  /** By place. The spare bands stay zero, which keeps light out of them. */
  readonly #unlit = new Int32Array(PLACE_COUNT);
  readonly #shaped = new Int32Array(PLACE_COUNT);
  /** By place: the cells that have the level which spreads next. `#front` lists the places that have any. */
  readonly #reached = new Int32Array(PLACE_COUNT);
  readonly #front = new Uint16Array(PLACE_COUNT);
  #frontLength = 0;
  /** The front while it spreads: a place, then its cells, and so on. */
  readonly #spreading = new Int32Array(2 * PLACE_COUNT);
  #around: readonly Chunk[] = [];

  constructor(obstacles: Int32Array, levels: Levels) {
    this.#obstacles = obstacles;
    this.#levels = levels;
  }

  /** `kindle` is called once for each level, to `light` the cells that have it of their own. */
  run(around: readonly Chunk[], rooms: readonly Room[], kindle: (level: number) => void): void {
    this.#around = around;
    for (const [position, { open, shaped }] of rooms.entries()) {
      for (let band = 0; band < BAND_COUNT; band++) {
        this.#unlit.set(open[band] as Band, placeOf(position, band));
        this.#shaped.set(shaped[band] as Band, placeOf(position, band));
      }
    }
    for (let level = MAX_LEVEL; level > 0; level--) {
      kindle(level);
      this.#spread(level);
    }
    this.#around = [];
  }

  light(place: number, cells: number, level: number): void {
    if (distanceOf(place) >= level) return;
    this.#unlit[place] = (this.#unlit[place] as number) & ~cells;
    const reached = this.#reached[place] as number;
    if (reached === 0) this.#front[this.#frontLength++] = place;
    this.#reached[place] = reached | cells;
  }

  #spread(level: number): void {
    const spreading = this.#spreading;
    const length = this.#frontLength;
    this.#frontLength = 0;
    for (let index = 0; index < length; index++) {
      const place = this.#front[index] as number;
      const cells = this.#reached[place] as number;
      this.#reached[place] = 0;
      spreading[2 * index] = place;
      spreading[2 * index + 1] = cells;
      if (distanceOf(place) === 0) this.#levels.add(bandOf(place), place & 255, cells, level);
    }
    if (level === 1) return;
    for (let index = 0; index < length; index++) {
      this.#shine(spreading[2 * index] as number, spreading[2 * index + 1] as number, level - 1);
    }
  }

  #shine(from: number, cells: number, level: number): void {
    const shaped = cells & (this.#shaped[from] as number);
    this.#enter(from, backward(from, X_BITS), cells, shaped, WEST, level);
    this.#enter(from, forward(from, X_BITS), cells, shaped, EAST, level);
    this.#enter(from, backward(from, Z_BITS), cells, shaped, NORTH, level);
    this.#enter(from, forward(from, Z_BITS), cells, shaped, SOUTH, level);
    this.#enter(from, from, cells >>> 1, shaped >>> 1, DOWN, level);
    this.#enter(from, from, cells << 1, shaped << 1, UP, level);
    if (cells & 1) this.#enter(from, from - BAND_STRIDE, 1 << 31, shaped << 31, DOWN, level);
    if (cells < 0) this.#enter(from, from + BAND_STRIDE, 1, shaped >>> 31, UP, level);
  }

  /** `cells` are those of `to` that light arrives at, and `fromShaped` those where it comes out of a shaped block. */
  #enter(from: number, to: number, cells: number, fromShaped: number, direction: number, level: number): void {
    let entered = cells & (this.#unlit[to] as number);
    if (entered === 0) return;
    const doubtful = entered & (fromShaped | (this.#shaped[to] as number));
    if (doubtful !== 0 && distanceOf(to) < level) entered &= ~this.#sealedAmong(doubtful, from, to, direction);
    if (entered !== 0) this.light(to, entered, level);
  }

  #sealedAmong(cells: number, from: number, to: number, direction: number): number {
    const fromChunk = this.#around[positionOf(from)] as Chunk;
    const toChunk = this.#around[positionOf(to)] as Chunk;
    const rise = direction === UP ? 1 : direction === DOWN ? -1 : 0;
    let sealed = 0;
    for (let left = cells; left !== 0; ) {
      const bit = highestBit(left);
      left ^= 1 << bit;
      const height = 32 * bandOf(to) + bit;
      const behind = this.#obstacleAt(fromChunk, from & 255, height - rise);
      if (isSealed(behind, this.#obstacleAt(toChunk, to & 255, height), direction)) sealed |= 1 << bit;
    }
    return sealed;
  }

  #obstacleAt(chunk: Chunk, column: number, height: number): number {
    const data = blocksOf(chunk, height >> 4);
    return this.#obstacles[typeof data === 'number' ? data : (data[((height & 15) << 8) | column] as number)] as number;
  }
}
