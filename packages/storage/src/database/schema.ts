import { existsSync, statSync } from 'node:fs';
import type { DatabaseSync } from 'node:sqlite';
import { StorageError } from '../storage-error.ts';

/** In the main world's folder. */
export const DATABASE_FILE = 'yeow.sqlite';

/** "Yeow" in ASCII. */
const APPLICATION_ID = 0x59656f77;

/** Step n takes a database from version n to n + 1. A released step is never edited. */
const MIGRATIONS = [
  `CREATE TABLE players (
     uuid TEXT PRIMARY KEY, name TEXT NOT NULL, folded_name TEXT NOT NULL, last_seen_ms INTEGER NOT NULL,
     state TEXT NOT NULL
   );
   CREATE INDEX players_by_name ON players (folded_name, last_seen_ms);
   CREATE TABLE entries (holder TEXT NOT NULL, key BLOB NOT NULL, value NOT NULL, PRIMARY KEY (holder, key));`,
  `CREATE TABLE entities (
     uuid TEXT PRIMARY KEY, world TEXT NOT NULL, chunk_x INTEGER NOT NULL, chunk_z INTEGER NOT NULL,
     type TEXT NOT NULL, state TEXT NOT NULL
   );
   CREATE INDEX entities_by_chunk ON entities (world, chunk_x, chunk_z);
   CREATE TABLE blocks (
     world TEXT NOT NULL, chunk_x INTEGER NOT NULL, chunk_z INTEGER NOT NULL, cell INTEGER NOT NULL,
     state TEXT NOT NULL, entity TEXT, PRIMARY KEY (world, chunk_x, chunk_z, cell)
   );`,
];

export const SCHEMA_VERSION = MIGRATIONS.length;

const SQLITE_CORRUPT = 11;
const SQLITE_NOTADB = 26;

/** Loaded on first use, so that a thread with no database of its own never loads SQLite. */
export function connect(file: string | URL, readOnly = false): DatabaseSync {
  return new (process.getBuiltinModule('node:sqlite').DatabaseSync)(file, { readOnly, timeout: 250 });
}

export function connectToMemory(): DatabaseSync {
  const sql = connect(':memory:');
  migrate(sql, 0);
  return sql;
}

/** Writes nothing to a file before it is known to be ours, sound, and of a version that we know. */
export function connectToFile(file: string): DatabaseSync {
  const version = inspect(file);
  const sql = connect(file);
  // FULL syncs the log at each commit. On macOS only `fullfsync` reaches the disk itself.
  sql.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
            PRAGMA journal_size_limit = ${16 * 1024 * 1024}`);
  if (version < MIGRATIONS.length) migrate(sql, version);
  return sql;
}

function migrate(sql: DatabaseSync, version: number): void {
  sql.exec(`BEGIN IMMEDIATE;
            ${MIGRATIONS.slice(version).join('\n')}
            PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${MIGRATIONS.length};
            COMMIT`);
}

/** SQLite takes an empty file for a new database. Beside a world, it is what a failed copy or restore leaves. */
export function refuseEmpty(file: string): void {
  if (existsSync(file) && statSync(file).size === 0) {
    throw new StorageError(`${file} is empty. Restore a backup, or delete it to start with no stored data.`);
  }
}

function inspect(file: string): number {
  // A connection that may write would fold a leftover log into the file as it closes.
  using sql = connect(file, existsSync(file) && existsSync(`${file}-wal`));
  return soundVersion(sql, file);
}

/** Throws a `StorageError` that names `file`, unless the database is ours, sound, and of a version that we know. */
export function soundVersion(sql: DatabaseSync, file: string): number {
  const refusal = (problem: string, advice: string) =>
    new StorageError(`${file} ${problem}, and was left as it is. ${advice}`);
  const restore = 'Move it away with its -wal and -shm files. Then restore a backup, or start with no stored data.';

  const ask = (query: string) => Object.values(sql.prepare(query).get() ?? {})[0];
  try {
    const version = Number(ask('PRAGMA user_version'));
    const id = ask('PRAGMA application_id');
    if (id === 0 && version === 0 && ask('SELECT count(*) FROM sqlite_schema') === 0) return 0;
    if (id !== APPLICATION_ID || version < 1) throw refusal("is another program's database", 'Move it away.');
    if (version > MIGRATIONS.length) {
      const problem = `has schema version ${version}, where this Yeow knows up to ${MIGRATIONS.length}`;
      throw refusal(problem, 'Run the newer Yeow that wrote it.');
    }
    const finding = String(ask('PRAGMA quick_check(1)'));
    if (finding !== 'ok') throw refusal(`is damaged (${finding.split('\n').at(-1)})`, restore);
    return version;
  } catch (error) {
    const { errcode = 0, message } = error as Error & { errcode?: number };
    if ((errcode & 0xff) === SQLITE_NOTADB) throw refusal('is not an SQLite database', restore);
    if ((errcode & 0xff) === SQLITE_CORRUPT) throw refusal(`is damaged (${message})`, restore);
    throw error;
  }
}
