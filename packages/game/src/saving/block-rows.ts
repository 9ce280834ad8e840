import { type Log, TaskError } from '@yeow/catalogue';
import {
  type ChunkPosition,
  type Database,
  entityFromText,
  entityToText,
  type Holdings,
  type SavedBlock,
  type WorldFolder,
} from '@yeow/storage';
import type { Materials } from '../materials/materials.ts';
import type { Chunk } from '../world/chunk.ts';
import { chunkKey, positionOf } from '../world/dimensions.ts';
import { spellState, stateSpelled } from '../world/spelling.ts';
import type { Holder, Ledger } from './ledger.ts';
import { overflowOf, ROOM_BYTES, SURE_ROOM_BYTES, without } from './overflow.ts';

export interface RowParts {
  readonly database: Database;
  readonly ledger: Ledger;
  readonly materials: Materials;
  readonly log: Log;
}

/**
 * One world's blocks in the ledger. A block has a row from when it gains or loses items until its region has it, and
 * a chunk is its region's version with the rows laid over it. So the region may lag the database, but never lead it.
 * An entity that the region has no room for keeps its row.
 */
export class BlockRows implements Holder {
  readonly #folder: WorldFolder;
  readonly #parts: RowParts;
  /** What the next cut is to hold. */
  readonly #noted = new Map<Chunk, Set<number>>();
  /** By `chunkKey`, the chunks with rows from before the world was opened, until they are loaded. */
  readonly #unapplied = new Set<number>();
  /** By `chunkKey`, those whose last save left rows behind for want of room. */
  readonly #overflowing = new Set<number>();

  constructor(folder: WorldFolder, parts: RowParts) {
    this.#folder = folder;
    this.#parts = parts;
  }

  /** Gives a block a row, as it will be at the next cut. */
  note(chunk: Chunk, key: number): void {
    // Even if nothing else has changed: only a save takes the row away, and the chunk must stay loaded until then.
    chunk.revision++;
    if (!this.#folder.isTemporary) this.#note(chunk, key);
  }

  /** For every change of a block: an older row would undo it. */
  renew(chunk: Chunk, key: number): void {
    if (chunk.rows?.has(key)) this.note(chunk, key);
  }

  record({ blocks }: Holdings): void {
    for (const [chunk, keys] of this.#noted) {
      for (const cell of keys) {
        const entity = chunk.blockEntities.get(cell);
        const state = spellState(chunk.at(cell), this.#parts.materials);
        const place = { world: this.#folder.name, chunkX: chunk.x, chunkZ: chunk.z, cell };
        blocks.push({ ...place, state, entity: entity && entityToText(entity) });
      }
    }
    this.#noted.clear();
  }

  /** Writes a chunk to its region as it is now, and removes the rows that this covers. */
  async store(chunk: Chunk): Promise<void> {
    try {
      await this.#store(chunk, overflowOf(chunk.blockEntities, ROOM_BYTES));
    } catch (error) {
      const overflow = overflowOf(chunk.blockEntities, SURE_ROOM_BYTES);
      if (overflow.size === 0) throw error;
      await this.#store(chunk, overflow);
    }
  }

  /** Names the chunks that have rows in the database. To be called before any is loaded. */
  expect(chunks: readonly ChunkPosition[]): void {
    for (const { chunkX, chunkZ } of chunks) this.#unapplied.add(chunkKey(chunkX, chunkZ));
  }

  /** Lays its rows over a chunk that is being loaded. One that is refused, or fails to load, keeps them. */
  over(loading: Promise<Chunk>, chunkX: number, chunkZ: number): Promise<Chunk> {
    const key = chunkKey(chunkX, chunkZ);
    if (!this.#unapplied.has(key) && !this.#overflowing.has(key)) return loading;
    const { name } = this.#folder;
    return loading.then(async (chunk) => {
      if (chunk.refusal !== undefined) return chunk;
      try {
        for (const row of await this.#parts.database.readBlocks(name, { chunkX, chunkZ })) this.#apply(chunk, row);
      } catch (error) {
        const cause = `its blocks in yeow.sqlite cannot be read: ${(error as Error).message}`;
        throw new TaskError(`Chunk ${chunkX}, ${chunkZ} of ${name} cannot be loaded: ${cause}`, 'IOException');
      }
      this.#unapplied.delete(key);
      return chunk;
    });
  }

  #note(chunk: Chunk, key: number): void {
    chunk.rows = (chunk.rows ?? new Map()).set(key, chunk.revision);
    this.#noted.set(chunk, (this.#noted.get(chunk) ?? new Set<number>()).add(key));
    this.#parts.ledger.note(this);
  }

  async #store(chunk: Chunk, overflow: ReadonlySet<number>): Promise<void> {
    const { ledger, log } = this.#parts;
    const { name, chunks, isTemporary } = this.#folder;
    // A temporary world does not renew its rows as it changes.
    for (const key of overflow) if (isTemporary || !chunk.rows?.has(key)) this.#note(chunk, key);
    const { revision, rows, x, z } = chunk;
    const snapshot = without(chunk.toStored(), overflow);
    if (rows || ledger.isRemovingRows(name)) await ledger.commitNow();
    await chunks.write(snapshot);

    const covered = [...(rows ?? [])].flatMap(([key, notedAt]) =>
      notedAt <= revision && !overflow.has(key) ? key : [],
    );
    for (const key of covered) rows?.delete(key);
    if (rows?.size === 0) chunk.rows = undefined;
    if (covered.length > 0) ledger.removeRows(name, { chunkX: x, chunkZ: z }, covered);

    if (overflow.size === 0) this.#overflowing.delete(chunkKey(x, z));
    else if (!this.#overflowing.has(chunkKey(x, z))) {
      this.#overflowing.add(chunkKey(x, z));
      const outcome = `${overflow.size} of its containers are only in yeow.sqlite, until some are emptied`;
      log.warn(`Chunk ${x}, ${z} of ${name} is too large for its region, so ${outcome}.`);
    }
  }

  #apply(chunk: Chunk, row: SavedBlock): void {
    const { materials } = this.#parts;
    const { x, y, z } = positionOf(chunk, row.cell);
    const state = stateSpelled(row.state, materials);
    const type = materials.typeOf(state).entity;
    chunk.set(x, y, z, state);
    chunk.blockEntities.delete(row.cell);
    if (type && row.entity) {
      const entity = entityFromText(type, row.entity);
      if (!entity) throw new Error(`the data of the block at ${x}, ${y}, ${z} is damaged`);
      chunk.blockEntities.set(row.cell, entity);
    }
    chunk.rows = (chunk.rows ?? new Map()).set(row.cell, ++chunk.revision);
  }
}
