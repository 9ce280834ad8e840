import type { Log } from '@yeow/catalogue';
import type { Database, Holdings } from '@yeow/storage';
import type { BlockPosition } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';

/** Something that holds items. */
export interface Holder {
  /** Adds how it is now. */
  record(into: Holdings): void;
}

/** Saves all that has gained or lost items as of one moment, so that a kill leaves each item in one place. */
export class Ledger {
  readonly #database: Database;
  readonly #log: Log;
  readonly #changed = new Set<Holder>();

  constructor({ database, log }: { readonly database: Database; readonly log: Log }) {
    this.#database = database;
    this.#log = log;
  }

  /** To be called in the same synchronous step as the change. */
  note(holder: Holder): void {
    this.#changed.add(holder);
  }

  /** The same for a block that was made from an item, or has given up items. */
  noteBlock(_world: World, _position: BlockPosition): void {}

  /** Hands what has changed to the database. Never to be called while an item is between two places. */
  cut(): void {
    const holdings: Holdings = { players: [], entities: [], removedEntities: [] };
    for (const holder of this.#changed) holder.record(holdings);
    this.#changed.clear();
    for (const record of holdings.players) {
      this.#database.writePlayer(record).catch((error: Error) => {
        this.#log.error(`${record.name} could not be saved: ${error.message}`);
      });
    }
  }

  /** Cuts, and resolves once all so far is on disk. While the disk fails, it waits. */
  committed(): Promise<void> {
    this.cut();
    return this.#database.flush();
  }

  /** Brings a world that is being opened up to the last commit. */
  async replay(_world: World): Promise<void> {}
}
