import type { DatabaseSync, SQLOutputValue } from 'node:sqlite';

export type Entry = { key: string; value: string };
/** A null value stands for an absent key. */
export type Change = { readonly key: string; readonly value: string | null };
export type Page = { entries: Entry[]; hasMore: boolean };

export interface Range {
  readonly prefix: string;
  /** The last key of the page before. */
  readonly after?: string | undefined;
  readonly isDescending?: boolean | undefined;
  readonly limit: number;
  /** The page ends with the entry that takes its keys and values to this many characters. */
  readonly maxLength: number;
}

/** Big-endian UTF-16 holds any string, and its bytes sort as JavaScript's `<` does. */
const packKey = (key: string) => Buffer.from(key, 'utf16le').swap16();
const unpackKey = (key: unknown) =>
  Buffer.from(key as Uint8Array)
    .swap16()
    .toString('utf16le');

/** SQLite's text cannot hold half a surrogate pair, and may end at a NUL. */
const packValue = (value: string) => (value.isWellFormed() && !value.includes('\0') ? value : packKey(value));
const unpackValue = (value: SQLOutputValue | undefined) => (typeof value === 'string' ? value : unpackKey(value));

/** A blob above all keys that start with `prefix`, and above no other. For the empty one, it is longer than any key. */
function pastPrefix(prefix: Buffer): Buffer {
  const end = Buffer.from(prefix.subarray(0, prefix.findLastIndex((byte) => byte < 0xff) + 1));
  if (end.length === 0) return Buffer.alloc(4096, 0xff);
  end.writeUInt8(end.readUInt8(end.length - 1) + 1, end.length - 1);
  return end;
}

/** Sorted text under keys, for each holder. Writes go to `waiting_entries`, where a null value deletes. */
export function entryTable(sql: DatabaseSync) {
  sql.exec(`
    CREATE TEMP TABLE waiting_entries (holder TEXT NOT NULL, key BLOB NOT NULL, value, PRIMARY KEY (holder, key));
    CREATE TEMP VIEW current_entries AS
      SELECT holder, key, value FROM waiting_entries WHERE value IS NOT NULL
      UNION ALL
      SELECT holder, key, value FROM entries e
      WHERE NOT EXISTS (SELECT 1 FROM waiting_entries w WHERE w.holder = e.holder AND w.key = e.key)`);
  const put = 'INSERT OR REPLACE INTO waiting_entries';
  const inRange = 'SELECT key, value FROM current_entries WHERE holder = ? AND key >= ? AND key < ? ORDER BY key';
  const startsWith = 'holder >= :start AND holder < :start || char(0x10ffff)';
  const select = sql.prepare('SELECT value FROM current_entries WHERE holder = ? AND key = ?');
  const selectKeys = sql.prepare('SELECT key FROM current_entries WHERE holder = ? ORDER BY key');
  const ascending = sql.prepare(inRange);
  const descending = sql.prepare(`${inRange} DESC`);
  const insert = sql.prepare(`${put} VALUES (?, ?, ?)`);
  const drop = sql.prepare(`${put} SELECT holder, key, NULL FROM current_entries WHERE ${startsWith}`);
  const copy = sql.prepare(
    `${put} SELECT :to || substr(holder, length(:start) + 1), key, value FROM current_entries WHERE ${startsWith}`,
  );

  return {
    /** Stores what waits. To be run in a transaction. */
    storeSql: `
      DELETE FROM entries WHERE (holder, key) IN (SELECT holder, key FROM waiting_entries WHERE value IS NULL);
      INSERT INTO entries SELECT * FROM waiting_entries WHERE value IS NOT NULL
        ON CONFLICT DO UPDATE SET value = excluded.value;`,
    clearSql: 'DELETE FROM waiting_entries;',

    get(holder: string, key: string): string | null {
      const row = select.get(holder, packKey(key));
      return row ? unpackValue(row.value) : null;
    },
    keys: (holder: string): string[] => selectKeys.all(holder).map(({ key }) => unpackKey(key)),
    list(holder: string, { prefix, after, isDescending, limit, maxLength }: Range): Page {
      let from: Buffer = packKey(prefix);
      let to = pastPrefix(from);
      if (after !== undefined) {
        const edge = packKey(isDescending ? after : `${after}\0`);
        if (isDescending && edge.compare(to) < 0) to = edge;
        if (!isDescending && edge.compare(from) > 0) from = edge;
      }
      const entries: Entry[] = [];
      let length = 0;
      for (const row of (isDescending ? descending : ascending).iterate(holder, from, to)) {
        if (entries.length >= limit || length >= maxLength) return { entries, hasMore: true };
        const entry = { key: unpackKey(row.key), value: unpackValue(row.value) };
        length += entry.key.length + entry.value.length;
        entries.push(entry);
      }
      return { entries, hasMore: false };
    },
    set(holder: string, { key, value }: Change): void {
      insert.run(holder, packKey(key), value === null ? null : packValue(value));
    },
    /** Empties every holder that starts with `start`. */
    dropHolders: (start: string): void => void drop.run({ start }),
    copyHolders: (start: string, to: string): void => void copy.run({ start, to }),
  };
}
