import type { Log } from '@yeow/catalogue';
import type { Database, Holdings, SavedEntity } from '@yeow/storage';
import { ITEM_ENTITY } from '../drops/records.ts';
import type { Holder, Ledger } from '../saving/ledger.ts';
import { lengthIn } from '../saving/length.ts';
import type { World } from '../world/world.ts';
import type { Figure } from './figure.ts';
import { fromRecord, type RecordParts, toRecord, vehicleIn } from './records.ts';

/** One that moves is saved about this often. */
const DRIFT_INTERVAL_TICKS = 600;
/** What a tick saves of figures that have only moved: about 250, or fewer that hold much. */
const DRIFT_LENGTH_PER_TICK = 64 * 1024;
const BASE_LENGTH = 256;

export interface KeepingParts extends RecordParts {
  readonly ledger: Ledger;
  readonly database: Database;
  readonly log: Log;
}

/** Figures on disk. They hold items, so they are committed by the ledger, with whoever gains or loses those. */
export class Keeping implements Holder {
  readonly #parts: KeepingParts;
  readonly #unsaved = new Set<Figure>();
  /** Those that the database has. The others leave nothing to remove. */
  readonly #stored = new WeakSet<Figure>();
  /** Those that wait their turn. No item depends on where they are, so any cut will do. */
  readonly #drifted = new Set<Figure>();
  #driftLengthLeft = 0;
  #ticks = 0;

  constructor(parts: KeepingParts) {
    this.#parts = parts;
  }

  /** The rows of a world that is closed may be those of its next opening by now, so its figures leave them alone. */
  note(figure: Figure): void {
    if (figure.world.isOpen) this.#note(figure);
  }

  noteSoon(figure: Figure): void {
    figure.hasDrifted = true;
    if (isToBeKept(figure)) this.#drifted.add(figure);
  }

  /** Also for a world that has just been closed. */
  noteDrifted(world: World): void {
    for (const figure of world.figures.all()) if (figure.hasDrifted) this.#note(figure);
  }

  step(worlds: readonly World[]): void {
    if (++this.#ticks % DRIFT_INTERVAL_TICKS === 0) {
      for (const { figures } of worlds) for (const one of figures.all()) if (one.hasDrifted) this.noteSoon(one);
    }
    this.#driftLengthLeft = DRIFT_LENGTH_PER_TICK;
    if (this.#drifted.size > 0) this.#parts.ledger.note(this);
  }

  record(into: Holdings): void {
    for (const figure of this.#unsaved) this.#record(figure, into);
    this.#unsaved.clear();
    for (const figure of this.#drifted) {
      if (this.#driftLengthLeft <= 0) return;
      this.#drifted.delete(figure);
      if (!figure.hasDrifted || !figure.world.isOpen) continue;
      this.#driftLengthLeft -= BASE_LENGTH + lengthIn(this.#record(figure, into));
    }
  }

  /** Each with the UUID of what it rode. What cannot be read stays in the database as it is. */
  async read(world: World): Promise<Map<Figure, string | undefined>> {
    const { database, ledger, log } = this.#parts;
    const figures = new Map<Figure, string | undefined>();
    // The world may have been unloaded since the last cut.
    ledger.cut();
    const problems: string[] = [];
    for (const record of await database.readEntities(world.name)) {
      if (record.type === ITEM_ENTITY) continue;
      try {
        const figure = fromRecord(record, world, this.#parts);
        // A temporary copy's rows stay as they were copied, and go with it.
        if (!world.folder.isTemporary) this.#stored.add(figure);
        figures.set(figure, vehicleIn(record));
      } catch (error) {
        problems.push(`${record.uuid}: ${(error as Error).message}`);
      }
    }
    if (problems.length > 0) {
      log.warn(`World ${world.name}: ${problems.length} entities stay saved but cannot be used. ${problems[0]}`);
    }
    return figures;
  }

  #note(figure: Figure): void {
    if (!isToBeKept(figure) && !this.#stored.has(figure)) return;
    this.#unsaved.add(figure);
    this.#parts.ledger.note(this);
  }

  #record(figure: Figure, into: Holdings): SavedEntity | undefined {
    figure.hasDrifted = false;
    if (!isToBeKept(figure)) {
      if (this.#stored.delete(figure)) into.removedEntities.push(figure.uuid);
      return undefined;
    }
    const record = toRecord(figure, this.#parts);
    into.entities.push(record);
    this.#stored.add(figure);
    return record;
  }
}

/** The dead have left their drops, so they must not come back. */
function isToBeKept(figure: Figure): boolean {
  const { isPersistent, isDead, world } = figure;
  return isPersistent && !isDead && !world.folder.isTemporary && world.figures.has(figure);
}
