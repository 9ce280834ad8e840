import { DISPLAY_SLOTS, type Log, OPTION_STATUSES, TEAM_COLORS } from '@yeow/catalogue';
import { type Database, type Entry, StorageError } from '@yeow/storage';
import type { Board, TableName } from './board.ts';
import { isSameRow, type Row, type Team } from './rows.ts';
import type { RowChange } from './table.ts';

/** No plugin can have this name. */
const OWNER = 'yeow';
/** Each row is under this and the JSON of its table's name and its key, and has its own JSON as the value. */
const PREFIX = 'scoreboard/';
const VERSION = { key: 'scoreboard-version', value: '1' };
const PAGE = { prefix: PREFIX, limit: 10_000, maxLength: 1024 * 1024 };

/** Keeps the main board in the database, a row to a key. A save writes the rows that differ, all or none. */
export class BoardStore {
  readonly #database: Database;
  readonly #log: Log;
  /** By stored key. `saved` is null where it is not known what the database holds. */
  #unsaved = new Map<string, { readonly saved: Row | undefined | null; readonly now: Row | undefined }>();
  #isLoaded = false;

  constructor(database: Database, log: Log) {
    this.#database = database;
    this.#log = log;
  }

  /** Rejects with a `StorageError` if any of it cannot be read. Nothing is then ever written. */
  async load(board: Board): Promise<void> {
    const version = await this.#database.readStore(OWNER, VERSION.key);
    if (version !== null && version !== VERSION.value) {
      throw new StorageError(
        `The main scoreboard in yeow.sqlite has format ${version}. Use the newer Yeow that saved it.`,
      );
    }
    const entries: Entry[] = [];
    for (let hasMore = true; hasMore; ) {
      const page = await this.#database.listStore(OWNER, { ...PAGE, after: entries.at(-1)?.key });
      entries.push(...page.entries);
      hasMore = page.hasMore;
    }
    // By key, objectives come before their scores and slots, but teams after their entries.
    const isTeam = ({ key }: Entry) => Number(key.startsWith(`${PREFIX}["team"`));
    for (const { key, value } of entries.sort((a, b) => isTeam(b) - isTeam(a))) {
      if (restore(board, key, value)) continue;
      throw new StorageError(
        `The main scoreboard in yeow.sqlite is damaged at the key ${key}. Restore a backup of that file.`,
      );
    }
    this.#isLoaded = true;
  }

  note(table: TableName, { key, before, after }: RowChange<Row>): void {
    if (!this.#isLoaded) return;
    const storedKey = PREFIX + JSON.stringify([...table, key]);
    const { saved } = this.#unsaved.get(storedKey) ?? { saved: before };
    if (saved !== null && isSameRow(saved, after)) this.#unsaved.delete(storedKey);
    else this.#unsaved.set(storedKey, { saved, now: after });
  }

  /** The database's own flush says when this is on disk. */
  save(): void {
    const saving = this.#unsaved;
    if (saving.size === 0) return;
    this.#unsaved = new Map();
    const changes = Array.from(saving, ([key, { now }]) => ({ key, value: JSON.stringify(now) ?? null }));
    this.#database.writeStore(OWNER, [VERSION, ...changes]).catch((error: Error) => {
      this.#log.warn(`The main scoreboard was not saved, and will be tried again. ${error.message}`);
      for (const [key, row] of saving)
        this.#unsaved.set(key, { saved: null, now: (this.#unsaved.get(key) ?? row).now });
    });
  }
}

/** False for a row that is malformed, or belongs to an objective or team that is not there. */
function restore(board: Board, storedKey: string, json: string): boolean {
  try {
    const [table, name, entry]: unknown[] = JSON.parse(storedKey.slice(PREFIX.length));
    const row = JSON.parse(json);
    if (typeof name !== 'string') return false;
    switch (table) {
      case 'objective':
        return areTexts(row.criteria, row.title) && Boolean(board.putObjective(name, row));
      case 'slot': {
        const slot = DISPLAY_SLOTS.find((known) => known === name);
        return slot !== undefined && board.fillSlot(slot, row);
      }
      case 'score': {
        const scores = board.scoresOf(name);
        if (!scores || typeof entry !== 'string' || row !== (row | 0)) return false;
        scores.set(entry, row);
        return true;
      }
      case 'team':
        if (!isSound(row)) return false;
        board.createTeam(name, row);
        return true;
      case 'entry':
        return board.addEntry(row, name);
      default:
        return false;
    }
  } catch {
    return false;
  }
}

const areTexts = (...values: unknown[]): boolean => values.every((value) => typeof value === 'string');

function isSound(team: Team): boolean {
  const options = [team.nameTagVisibility, team.deathMessageVisibility, team.collisionRule];
  return (
    areTexts(team.title === null ? '' : team.title, team.prefix, team.suffix) &&
    (team.color === 'RESET' || TEAM_COLORS.includes(team.color)) &&
    [team.allowFriendlyFire, team.canSeeFriendlyInvisibles].every((flag) => typeof flag === 'boolean') &&
    options.every((status) => OPTION_STATUSES.includes(status))
  );
}
