import { type Location, type Log, TaskError } from '@yeow/catalogue';
import type { BlockEntity, WorldFolder } from '@yeow/storage';
import type { Eventually } from '../actions/eventually.ts';
import type { Immediacy } from '../actions/immediacy.ts';
import type { DroppedItem } from '../drops/index.ts';
import { Entities } from '../entities/entities.ts';
import type { Figure } from '../figures/index.ts';
import { Wakes } from '../fluids/wakes.ts';
import { wetnessOf } from '../fluids/wetness.ts';
import { LevelState } from '../level/level-state.ts';
import type { ChunkLight, Lighting } from '../light/index.ts';
import type { Player } from '../players/player.ts';
import { BlockRows, type RowParts } from '../saving/block-rows.ts';
import type { SaveTrouble } from '../saving/save-trouble.ts';
import type { TerrainSource } from '../terrain/index.ts';
import { BlockChanges } from './block-changes.ts';
import { BlockClaims } from './block-claims.ts';
import type { Chunk } from './chunk.ts';
import { ChunkSaver } from './chunk-saver.ts';
import { ChunkSource } from './chunk-source.ts';
import { Chunks } from './chunks.ts';
import { type BlockPosition, blockKey, chunkOf, heightsOf, squareAround } from './dimensions.ts';
import { Retention, SPAWN_RADIUS } from './retention.ts';

const SWEEP_INTERVAL_TICKS = 40;

/** What all worlds share. */
export interface WorldParts extends RowParts {
  readonly lighting: Lighting;
  readonly trouble: SaveTrouble;
  readonly log: Log;
  readonly immediacy: Immediacy;
  random(): number;
  /** A chunk is about to be among the loaded ones. */
  chunkArrived(): void;
}

/** One loaded world. */
export class World {
  readonly name: string;
  readonly folder: WorldFolder;
  readonly level: LevelState;
  /** The lowest and the highest y that hold a block. */
  readonly minY: number;
  readonly maxY: number;
  readonly chunks: Chunks;
  readonly drops: Entities<DroppedItem>;
  readonly figures: Entities<Figure>;
  readonly retention: Retention;
  readonly saver: ChunkSaver;
  readonly rows: BlockRows;
  readonly wakes: Wakes;
  readonly changes = new BlockChanges();
  readonly claims = new BlockClaims();
  /** The online players in it. */
  readonly players = new Set<Player>();
  /** False from the moment that it begins to unload. */
  isOpen = true;
  readonly #parts: WorldParts;

  constructor(folder: WorldFolder, terrain: TerrainSource, parts: WorldParts) {
    this.name = folder.name;
    this.folder = folder;
    this.level = new LevelState(folder.level, parts.random);
    [this.minY, this.maxY] = heightsOf(folder.level.environment);
    this.#parts = parts;
    this.rows = new BlockRows(folder, parts);
    this.saver = new ChunkSaver((chunk) => this.rows.store(chunk));
    const source = new ChunkSource(this.name, folder.chunks, terrain, parts.log);
    const fetch = async (x: number, z: number): Promise<Chunk> => {
      while (this.saver.congestion) await this.saver.congestion;
      return this.rows.over(source.fetch(x, z), x, z).finally(parts.chunkArrived);
    };
    this.chunks = new Chunks(this.name, fetch, parts);
    this.wakes = new Wakes(this.chunks, wetnessOf(parts.materials).kinds, folder.level.environment);
    this.drops = new Entities(this.chunks);
    this.figures = new Entities(this.chunks);
    this.retention = new Retention(
      this.chunks,
      () => this.level.spawn,
      (chunk) => parts.trouble.watch(this.saver.save(chunk)),
    );
  }

  /** Where a new player stands. */
  get spawn(): Location {
    const { x, y, z, yaw, pitch } = this.level.spawn;
    return { x: x + 0.5, y, z: z + 0.5, yaw, pitch, world: this.name };
  }

  get hasSky(): boolean {
    return this.level.environment !== 'NETHER';
  }

  holdsHeight(y: number): boolean {
    return y >= this.minY && y <= this.maxY;
  }

  requireHeight(y: number): void {
    if (!this.holdsHeight(y)) throw new TaskError(`"y" must be from ${this.minY} to ${this.maxY}, not ${y}`);
  }

  /** Undefined outside the world's height, and in a chunk that is not loaded or was refused. */
  stateAt({ x, y, z }: BlockPosition): number | undefined {
    const chunk = this.holdsHeight(y) ? this.chunks.loaded(x >> 4, z >> 4) : undefined;
    return chunk && chunk.refusal === undefined ? chunk.get(x, y, z) : undefined;
  }

  /** Changes one block, and wakes the fluids in and around it. False if nothing changed. */
  write(chunk: Chunk, x: number, y: number, z: number, state: number): boolean {
    if (!this.writeStill(chunk, x, y, z, state)) return false;
    this.wakes.around(chunk, x, y, z);
    return true;
  }

  /** The same, waking nothing. Every block write goes through here. A block of another type loses its entity's data. */
  writeStill(chunk: Chunk, x: number, y: number, z: number, state: number): boolean {
    const claim = this.claims.on(x, y, z);
    if (claim) claim.written = true;
    if (chunk.hasEntities) {
      const { materials } = this.#parts;
      if (materials.typeOf(chunk.get(x, y, z)) !== materials.typeOf(state)) {
        this.#closeEntity(chunk, blockKey(x, y, z));
        this.writeEntity(chunk, x, y, z, undefined);
      }
    }
    if (!chunk.set(x, y, z, state)) return false;
    if (chunk.rows !== undefined) this.rows.renew(chunk, blockKey(x, y, z));
    this.changes.record(chunk, x, y, z);
    return true;
  }

  /** Gives the block's entity other data, or none. False if nothing changed. */
  writeEntity(chunk: Chunk, x: number, y: number, z: number, entity: BlockEntity | undefined): boolean {
    const key = blockKey(x, y, z);
    if (isSameEntity(chunk.blockEntities.get(key), entity)) return false;
    this.#closeEntity(chunk, key);
    if (entity) chunk.blockEntities.set(key, entity);
    else chunk.blockEntities.delete(key);
    chunk.revision++;
    this.rows.renew(chunk, key);
    this.changes.recordEntity(chunk, x, y, z);
    return true;
  }

  /** Undefined unless the chunk and its eight neighbours are loaded. */
  lightOf(chunkX: number, chunkZ: number): ChunkLight | undefined {
    const around = squareAround(chunkX, chunkZ, 1).map(([x, z]) => this.chunks.loaded(x, z));
    return around.every((chunk) => chunk !== undefined) ? this.#light(around) : undefined;
  }

  /** The same, waiting for the chunks that are not loaded. */
  loadLight(chunkX: number, chunkZ: number): Eventually<ChunkLight> {
    return this.lightOf(chunkX, chunkZ) ?? this.#load(chunkX, chunkZ, 1).then((around) => this.#light(around));
  }

  async loadSpawn(): Promise<void> {
    await this.#load(chunkOf(this.level.spawn.x), chunkOf(this.level.spawn.z), SPAWN_RADIUS);
  }

  step(): void {
    this.level.step();
    if (this.level.day.ageTicks % SWEEP_INTERVAL_TICKS !== 0) return;
    this.retention.sweep();
    // The spawn may have moved, and a script counts on the chunks around it.
    const { x, z } = this.level.spawn;
    for (const near of squareAround(chunkOf(x), chunkOf(z), SPAWN_RADIUS)) this.chunks.prefetch(...near);
  }

  /** Resolves once every change so far is on disk. It tries all of them before it rejects. */
  async save(): Promise<void> {
    const changed = this.chunks.all().filter((chunk) => !chunk.isSaved);
    const writes = changed.map((chunk) => this.saver.save(chunk)).toArray();
    writes.push(this.saver.alone(() => this.folder.saveLevel(this.level.toStored())));
    await Promise.allSettled(writes);
    await Promise.all(writes);
  }

  /** Ends every container in it. What they held stays in the chunks. */
  closeEntities(): void {
    for (const chunk of this.chunks.all()) chunk.openEntities?.closeAll();
  }

  /** Whoever had it open may have handed its items out, so its end is saved together with them. */
  #closeEntity(chunk: Chunk, key: number): void {
    if (chunk.openEntities?.close(key)) this.rows.note(chunk, key);
  }

  #light(around: readonly Chunk[]): ChunkLight {
    return this.#parts.lighting.of(around, this.hasSky);
  }

  #load(chunkX: number, chunkZ: number, radius: number): Promise<Chunk[]> {
    const { chunks } = this;
    const square = squareAround(chunkX, chunkZ, radius);
    return Promise.all(square.map(([x, z]) => chunks.loaded(x, z) ?? chunks.onArrival(x, z, (chunk) => chunk)));
  }
}

function isSameEntity(a: BlockEntity | undefined, b: BlockEntity | undefined): boolean {
  return a === b || (!!a && !!b && a.dataVersion === b.dataVersion && Buffer.compare(a.saved, b.saved) === 0);
}
