import type { Environment } from '@yeow/storage';
import type { Chunk } from '../world/chunk.ts';
import type { Chunks } from '../world/chunks.ts';
import { type BlockPosition, blockKey, cellOf, chunkKey, MAX_Y, MIN_Y, positionOf } from '../world/dimensions.ts';
import type { Section } from '../world/section.ts';
import { DRY, type FluidKind, LAVA, WATER } from './wetness.ts';

/** For each fluid in each world, and again for those that wait for a chunk. */
export const MAX_WAKES = 65_536;

/** A chunk and the four beside it. */
const CROSS = [
  [0, 0],
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

export interface Wake {
  readonly chunk: Chunk;
  /** A `blockKey`. */
  readonly key: number;
  readonly dueTick: number;
}

/** The blocks of one fluid that wait for their turn, each listed once. All wait as long, so the first is due first. */
class Line {
  readonly waiting = new Set<Wake>();
  readonly #keys = new WeakMap<Chunk, Set<number>>();
  readonly delayTicks: number;

  constructor(delayTicks: number) {
    this.delayTicks = delayTicks;
  }

  add(chunk: Chunk, key: number, tick: number): void {
    const keys = this.#keys.get(chunk) ?? new Set<number>();
    if (keys.has(key)) return;
    if (keys.size === 0) this.#keys.set(chunk, keys);
    keys.add(key);
    this.waiting.add({ chunk, key, dueTick: tick + this.delayTicks });
  }

  remove(wake: Wake): void {
    this.waiting.delete(wake);
    this.#keys.get(wake.chunk)?.delete(wake.key);
  }
}

/** One world's blocks of fluid that a change has woken. All others lie still. */
export class Wakes {
  /** Set when a block found its line full, and was left asleep. */
  hasOverflowed = false;
  readonly #chunks: Chunks;
  readonly #kinds: Uint8Array;
  readonly #lines: Readonly<Record<FluidKind, Line>>;
  /** By `chunkKey`, the `blockKey` of each block that missed its turn for want of a chunk. */
  readonly #stalled = new Map<number, Set<number>>();
  #stalledCount = 0;
  #tick = 0;

  /** `kinds` has the fluid of each state. */
  constructor(chunks: Chunks, kinds: Uint8Array, environment: Environment) {
    this.#chunks = chunks;
    this.#kinds = kinds;
    this.#lines = { [WATER]: new Line(5), [LAVA]: new Line(environment === 'NETHER' ? 10 : 30) };
    chunks.watch(({ x, z }) => {
      if (this.#stalledCount > 0) for (const [east, south] of CROSS) this.#resume(x + east, z + south);
    });
  }

  get count(): number {
    return this.#lines[WATER].waiting.size + this.#lines[LAVA].waiting.size;
  }

  step(): void {
    this.#tick++;
  }

  /** Wakes the fluid in a block that has just been written, and in the six around it. */
  around(chunk: Chunk, x: number, y: number, z: number): void {
    // Every single write comes by here, so what the block's own section shows to be dry costs two reads.
    const states = (chunk.sections[(y - MIN_Y) >> 4] as Section).data as Uint16Array;
    const kinds = this.#kinds;
    const cell = cellOf(x, y, z);
    if (kinds[states[cell] as number]) this.at(chunk, x, y, z);
    if ((y & 15) === 0 ? y > MIN_Y : kinds[states[cell - 256] as number]) this.at(chunk, x, y - 1, z);
    if ((y & 15) === 15 ? y < MAX_Y : kinds[states[cell + 256] as number]) this.at(chunk, x, y + 1, z);
    if ((x & 15) === 0 || kinds[states[cell - 1] as number]) this.#beside(x - 1, y, z);
    if ((x & 15) === 15 || kinds[states[cell + 1] as number]) this.#beside(x + 1, y, z);
    if ((z & 15) === 0 || kinds[states[cell - 16] as number]) this.#beside(x, y, z - 1);
    if ((z & 15) === 15 || kinds[states[cell + 16] as number]) this.#beside(x, y, z + 1);
  }

  at(chunk: Chunk, x: number, y: number, z: number): void {
    const kind = this.#kinds[chunk.get(x, y, z)] as FluidKind | typeof DRY;
    if (kind === DRY) return;
    const line = this.#lines[kind];
    if (line.waiting.size < MAX_WAKES) line.add(chunk, blockKey(x, y, z), this.#tick);
    else this.hasOverflowed = true;
  }

  /** Has a block woken once its chunk, or one beside that, is loaded. */
  stall({ x, y, z }: BlockPosition): void {
    if (this.#stalledCount >= MAX_WAKES) return;
    const keys = this.#stalled.get(chunkKey(x >> 4, z >> 4)) ?? new Set<number>();
    this.#stalledCount += Number(!keys.has(blockKey(x, y, z)));
    this.#stalled.set(chunkKey(x >> 4, z >> 4), keys.add(blockKey(x, y, z)));
  }

  /** Takes those whose turn has come, for as long as they are asked for. */
  *due(kind: FluidKind): Generator<Wake, void> {
    const line = this.#lines[kind];
    for (const wake of line.waiting) {
      if (wake.dueTick > this.#tick) return;
      line.remove(wake);
      yield wake;
    }
  }

  #resume(chunkX: number, chunkZ: number): void {
    const chunk = this.#chunks.peek(chunkX, chunkZ);
    const keys = this.#stalled.get(chunkKey(chunkX, chunkZ));
    if (!chunk || !keys) return;
    this.#stalled.delete(chunkKey(chunkX, chunkZ));
    this.#stalledCount -= keys.size;
    for (const key of keys) {
      const { x, y, z } = positionOf(chunk, key);
      this.at(chunk, x, y, z);
    }
  }

  #beside(x: number, y: number, z: number): void {
    const chunk = this.#chunks.peek(x >> 4, z >> 4);
    if (chunk) this.at(chunk, x, y, z);
  }
}
