import type { Database, Entry, Holdings, InheritedProgress } from '@yeow/storage';
import { andThen, type Eventually } from '../actions/eventually.ts';
import type { Holder, Ledger } from '../saving/ledger.ts';
import type { Worlds } from '../worlds/worlds.ts';
import type { MetCriteria } from './advancement.ts';

/** Under a key that no advancement has. A player who has it has left vanilla's file behind. */
const VERSION: Entry = { key: 'version', value: '1' };
const NONE: MetCriteria = new Map();

export interface ProgressParts {
  readonly database: Database;
  readonly ledger: Ledger;
  readonly worlds: Worlds;
}

/**
 * What one player has met, also of advancements that nobody defines just now. It is committed by the ledger, with the
 * experience that it has earned.
 */
export class Progress implements Holder {
  readonly #uuid: string;
  readonly #ledger: Ledger;
  readonly #met: Map<string, MetCriteria>;
  readonly #unsaved = new Set<string>();

  /** Yeow's own rows, or else what vanilla or Paper left. Throws, or rejects, if the rows cannot be read. */
  static read(uuid: string, { database, ledger, worlds }: ProgressParts): Eventually<Progress> {
    return andThen(database.readNotes({ advancementsOf: uuid }), (rows): Eventually<Progress> => {
      if (rows.length > 0) return new Progress(uuid, ledger, fromRows(rows));
      return andThen(worlds.main.folder.inheritedProgress(uuid), (inherited) => {
        const progress = new Progress(uuid, ledger, inherited);
        // They are written with the first change. Until then the file says the same.
        for (const [key] of inherited) progress.#unsaved.add(key);
        return progress;
      });
    });
  }

  private constructor(uuid: string, ledger: Ledger, saved: InheritedProgress) {
    this.#uuid = uuid;
    this.#ledger = ledger;
    this.#met = new Map(saved.map(([key, times]) => [key, new Map(Object.entries(times))]));
  }

  of(key: string): MetCriteria {
    return this.#met.get(key) ?? NONE;
  }

  set(key: string, met: MetCriteria): void {
    if (met.size > 0) this.#met.set(key, met);
    else this.#met.delete(key);
    this.#unsaved.add(key);
    this.#ledger.note(this);
  }

  record(into: Holdings): void {
    const topic = { advancementsOf: this.#uuid };
    into.notes ??= [];
    into.notes.push({ topic, ...VERSION });
    for (const key of this.#unsaved) {
      const met = this.#met.get(key);
      into.notes.push({ topic, key, value: met ? JSON.stringify(Object.fromEntries(met)) : null });
    }
    this.#unsaved.clear();
  }
}

function fromRows(rows: readonly Entry[]): InheritedProgress {
  const version = rows.find(({ key }) => key === VERSION.key)?.value;
  if (version !== VERSION.value) {
    throw new Error(`their advancements have format version ${version}, and this server reads ${VERSION.value}`);
  }
  return rows.filter(({ key }) => key !== VERSION.key).map(({ key, value }) => [key, JSON.parse(value)]);
}
