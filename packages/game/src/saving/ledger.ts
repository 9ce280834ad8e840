import type { Log } from '@yeow/catalogue';
import type { ChunkPosition, Database, Holdings, WorldClaim } from '@yeow/storage';
import { type BlockPosition, blockKey } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import { lengthIn } from './length.ts';
import { replayRows } from './replay.ts';
import type { SaveTrouble } from './save-trouble.ts';

/** With this many cuts that the database's thread has yet to take, as when the disk hangs, ticks add no more. */
const MAX_CUTS_IN_TRANSIT = 100;

/** A holder is written whole, however little of it has changed. So after a large cut, some ticks make none. */
const LENGTH_PER_TICK = 128 * 1024;
const MAX_RESTING_TICKS = 100;

/** Something that holds items. */
export interface Holder {
  /** Adds how it is now. */
  record(into: Holdings): void;
}

interface Parts {
  readonly database: Database;
  readonly trouble: SaveTrouble;
  readonly log: Log;
}

/** Saves all that has gained or lost items as of one moment, so that a kill leaves each item in one place. */
export class Ledger {
  readonly #parts: Parts;
  readonly #changed = new Set<Holder>();
  /** In lower case, the worlds that have been opened, and are neither temporary nor deleted. */
  readonly #lasting = new Set<string>();
  /** By world in lower case, the latest write that removes rows, until it is committed. */
  readonly #removals = new Map<string, Promise<void>>();
  #cutsInTransit = 0;
  #restingTicks = 0;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** To be called in the same synchronous step as the change. */
  note(holder: Holder): void {
    this.#changed.add(holder);
  }

  /** The same for a block that was made from an item, or has given up items. */
  noteBlock(world: World, { x, y, z }: BlockPosition): void {
    const chunk = world.isOpen && world.holdsHeight(y) ? world.chunks.peek(x >> 4, z >> 4) : undefined;
    if (chunk && chunk.refusal === undefined) world.rows.note(chunk, blockKey(x, y, z));
  }

  /** Ends a tick. */
  flush(): void {
    if (this.#restingTicks > 0) this.#restingTicks--;
    else if (this.#cutsInTransit < MAX_CUTS_IN_TRANSIT) this.cut();
  }

  /** Hands what has changed to the database. Never to be called while an item is between two places. */
  cut(): void {
    if (this.#changed.size === 0) return;
    const { database, trouble } = this.#parts;
    const all: Holdings = { players: [], entities: [], removedEntities: [], blocks: [] };
    for (const holder of this.#changed) holder.record(all);
    this.#changed.clear();
    const entities = all.entities.filter(({ world }) => this.#lasting.has(world.toLowerCase()));
    if ([all.players, entities, all.removedEntities, all.blocks, all.notes].every((rows) => !rows?.length)) return;
    this.#restingTicks = Math.min(MAX_RESTING_TICKS, Math.floor(lengthOf(all) / LENGTH_PER_TICK));
    this.#cutsInTransit++;
    const arrived = (): void => void this.#cutsInTransit--;
    trouble.watch(database.writeHoldings({ ...all, entities })).then(arrived, arrived);
  }

  /** Cuts, and resolves once all so far is on disk. While the disk fails, it waits. */
  committed(): Promise<void> {
    this.cut();
    return this.#parts.database.committed();
  }

  /** The same, but it rejects if the next attempt fails. */
  commitNow(): Promise<void> {
    this.cut();
    return this.#parts.database.flush();
  }

  /** Brings a world that is being opened up to the last commit. */
  async replay(world: World): Promise<void> {
    const { name, folder, level } = world;
    // These two stay as the world was made, so they tell its folder from another that is put in its place.
    const { chunks } = await this.#claim(name, `${level.environment} ${folder.level.seed}`);
    if (!folder.isTemporary) this.#lasting.add(name.toLowerCase());
    await replayRows(world, chunks, this.#parts);
  }

  /** For a world that is about to be made: drops the blocks and entities of one whose folder was taken away. */
  async vacate(name: string): Promise<void> {
    this.#lasting.delete(name.toLowerCase());
    await this.#claim(name, null);
  }

  /** Copies all that the database has of a world, and resolves once that is committed. */
  copyWorld(from: string, to: string): Promise<void> {
    this.cut();
    return this.#removing(to, this.#parts.database.copyWorld(from, to));
  }

  /** Drops all that the database has of a world. */
  dropWorld(name: string): void {
    this.cut();
    this.#lasting.delete(name.toLowerCase());
    this.#removing(name, this.#parts.database.dropWorld(name));
  }

  removeRows(world: string, chunk: ChunkPosition, keys: readonly number[]): void {
    this.#removing(world, this.#parts.database.removeBlocks(world, chunk, keys));
  }

  /** Whether a kill now could bring back rows that are no longer renewed, over whatever the regions then have. */
  isRemovingRows(world: string): boolean {
    return this.#removals.has(world.toLowerCase());
  }

  /** The database retries and reports by itself, and keeps later writes behind this one. */
  #removing(world: string, write: Promise<void>): Promise<void> {
    const key = world.toLowerCase();
    this.#removals.set(key, write);
    const over = (): void => void (this.#removals.get(key) === write && this.#removals.delete(key));
    write.then(over, () => {});
    return write;
  }

  async #claim(name: string, mark: string | null): Promise<WorldClaim> {
    const { database, log } = this.#parts;
    const claim = await database.claimWorld(name, mark);
    const { blocks, entities } = claim.dropped;
    if (blocks + entities > 0) {
      this.#removing(name, database.committed());
      const left = `its unsaved blocks (${blocks}) and entities (${entities})`;
      log.warn(`The folder of the world ${name} was deleted or replaced, so yeow.sqlite lets go of ${left}.`);
    }
    return claim;
  }
}

/** In characters, of the parts that can be large and are written again and again. */
function lengthOf({ players, blocks, entities }: Holdings): number {
  let length = 0;
  for (const { state } of entities) length += lengthIn(state);
  for (const { entity } of blocks) length += entity?.length ?? 0;
  for (const { state } of players) {
    for (const stacks of [state.inventory, state.cursor, state.grid, state.enderChest]) {
      for (const { components } of stacks ?? []) length += components?.nbt.length ?? 0;
    }
  }
  return length;
}
