import { type Location, TaskError } from '@yeow/catalogue';
import { BlockChanges } from './block-changes.ts';
import { BlockClaims } from './block-claims.ts';
import type { Chunk } from './chunk.ts';
import type { Chunks } from './chunks.ts';
import { type BlockPosition, isWithinHeight } from './dimensions.ts';

const DAY_TICKS = 24_000;
const SWEEP_INTERVAL_TICKS = 40;
/** Clients run the clock themselves, and only need it put right now and then. */
const TIME_SYNC_INTERVAL_TICKS = 20;
/** In chunks: enough for a client to draw the one that it stands in. */
const SPAWN_RADIUS = 1;

export class World {
  readonly name: string;
  readonly spawn: Location;
  readonly chunks: Chunks;
  readonly changes = new BlockChanges();
  readonly claims = new BlockClaims();
  #ageTicks = 0;
  #timeOfDay = 0;
  #timeIsDue = false;

  constructor(name: string, chunks: Chunks) {
    this.name = name;
    this.chunks = chunks;
    this.spawn = Object.freeze({ x: 0.5, y: -60, z: 0.5, yaw: 0, pitch: 0, world: name });
  }

  get time(): { ageTicks: number; timeOfDay: number } {
    return { ageTicks: this.#ageTicks, timeOfDay: this.#timeOfDay };
  }

  setTime(ticks: number): void {
    this.#timeOfDay = ((ticks % DAY_TICKS) + DAY_TICKS) % DAY_TICKS;
    this.#timeIsDue = true;
  }

  /** True once for each time that clients should be told the time. */
  takeTimeSync(): boolean {
    const due = this.#timeIsDue;
    this.#timeIsDue = false;
    return due;
  }

  isNamed(name: string): boolean {
    return name === this.name || name.toLowerCase() === this.name.toLowerCase();
  }

  /** Refuses a task that names another world. */
  require(name: string): void {
    if (!this.isNamed(name)) throw new TaskError(`World not found: ${name}`);
  }

  async loadSpawn(): Promise<void> {
    const loading: Promise<void>[] = [];
    for (let x = -SPAWN_RADIUS; x <= SPAWN_RADIUS; x++) {
      for (let z = -SPAWN_RADIUS; z <= SPAWN_RADIUS; z++) loading.push(this.chunks.keep(x, z));
    }
    await Promise.all(loading);
  }

  /** Undefined outside the world's height, and in a chunk that is not loaded. */
  stateAt({ x, y, z }: BlockPosition): number | undefined {
    return isWithinHeight(y) ? this.chunks.loaded(x >> 4, z >> 4)?.get(x, y, z) : undefined;
  }

  /** Every block write goes through here. */
  write(chunk: Chunk, x: number, y: number, z: number, state: number): void {
    const claim = this.claims.on(x, y, z);
    if (claim) claim.written = true;
    if (chunk.set(x, y, z, state)) this.changes.record(chunk, x, y, z);
  }

  step(): void {
    this.#ageTicks++;
    this.#timeOfDay = (this.#timeOfDay + 1) % DAY_TICKS;
    if (this.#ageTicks % TIME_SYNC_INTERVAL_TICKS === 0) this.#timeIsDue = true;
    if (this.#ageTicks % SWEEP_INTERVAL_TICKS === 0) this.chunks.sweep();
  }
}
