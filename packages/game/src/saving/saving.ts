import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '@yeow/catalogue';
import { type Database, StorageError } from '@yeow/storage';
import type { AccessOptions } from '../access/index.ts';
import type { Displays } from '../displays/index.ts';
import type { Edits } from '../edits/edits.ts';
import type { Figures } from '../figures/index.ts';
import type { PlayerRecords } from '../players/records.ts';
import type { Roster } from '../players/roster.ts';
import type { WorldLifecycle } from '../worlds/lifecycle.ts';
import type { Worlds } from '../worlds/worlds.ts';
import type { Ledger } from './ledger.ts';
import type { SaveTrouble } from './save-trouble.ts';

const RETRY_TICKS = 100;
/** How often, a second apart, a stopping server tries before it gives up. */
const LAST_ATTEMPTS = 15;

interface Parts {
  readonly worlds: Worlds;
  readonly lifecycle: WorldLifecycle;
  readonly edits: Edits;
  readonly roster: Roster;
  readonly records: PlayerRecords;
  readonly database: Database;
  readonly ledger: Ledger;
  readonly displays: Displays;
  readonly figures: Figures;
  readonly access: AccessOptions | undefined;
  readonly trouble: SaveTrouble;
  readonly log: Log;
}

/** When everything is saved: by the clock, on demand, and at the end. */
export class Saving {
  readonly #parts: Parts;
  readonly #intervalTicks: number;
  #ticksSinceAutosave = 0;
  #isAutosaving = false;

  constructor(parts: Parts, autosaveSeconds: number) {
    this.#parts = parts;
    this.#intervalTicks = autosaveSeconds * 20;
  }

  step(): void {
    const dueTicks = this.#parts.trouble.isOngoing ? Math.min(RETRY_TICKS, this.#intervalTicks) : this.#intervalTicks;
    if (this.#isAutosaving || ++this.#ticksSinceAutosave < dueTicks) return;
    this.#ticksSinceAutosave = 0;
    this.#isAutosaving = true;
    const done = (): void => {
      this.#isAutosaving = false;
    };
    this.#save().then(done, done);
  }

  /** Resolves once all that has begun so far is finished and on disk. Rejects with the cause if any of it is not. */
  async saveAll(): Promise<void> {
    const { worlds, lifecycle, edits } = this.#parts;
    await Promise.all([edits.settled(), lifecycle.settled(), ...worlds.all.map(({ chunks }) => chunks.settled())]);
    const wereLoaded = worlds.all;
    // An autosave leaves these out, since they save themselves in turns.
    for (const world of wereLoaded) this.#parts.figures.saveDrifted(world);
    await this.#save();
    // One that began to unload meanwhile saves itself, and is back if that failed.
    await lifecycle.settled();
    if (worlds.all.some((world) => !wereLoaded.includes(world))) await this.#save();
  }

  /** The last save. It gives the operator a moment to make room on a full disk. */
  async close(): Promise<void> {
    this.#isAutosaving = true;
    for (let attempt = 1; ; attempt++) {
      const failure = await this.saveAll().catch((error: Error) => error);
      if (!failure) return;
      if (attempt === LAST_ATTEMPTS) {
        throw new StorageError(`The server stopped without saving its latest changes. ${failure.message}`);
      }
      if (attempt === 1) this.#parts.log.error(`Cannot save yet. Trying for ${LAST_ATTEMPTS} s. ${failure.message}`);
      await sleep(1000);
    }
  }

  async #save(): Promise<void> {
    const { worlds, roster, records, ledger, displays, database, access, trouble } = this.#parts;
    for (const player of roster.online) records.note(player);
    ledger.cut();
    displays.save();
    const lasting = worlds.all.filter(({ folder }) => !folder.isTemporary);
    const lists = access?.flush?.() ?? Promise.resolve();
    const writes = [lists, database.flush(), ...lasting.map((world) => world.save())];
    for (const write of writes) trouble.watch(write);
    await Promise.allSettled(writes);
    await Promise.all(writes);
    trouble.allSaved();
  }
}
