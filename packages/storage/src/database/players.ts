import type { DatabaseSync, SQLOutputValue } from 'node:sqlite';
import type { PlayerRecord } from './player-state.ts';

const toRecord = (row: Record<string, SQLOutputValue>): PlayerRecord => ({
  uuid: String(row.uuid),
  name: String(row.name),
  lastSeenMs: Number(row.last_seen_ms),
  state: JSON.parse(String(row.state)),
});

/** Everyone who has joined. Writes go to `waiting_players`. */
export function playerTable(sql: DatabaseSync) {
  sql.exec(`
    CREATE TEMP TABLE waiting_players (
      uuid TEXT PRIMARY KEY, name TEXT, folded_name TEXT, last_seen_ms INTEGER, state TEXT
    );
    CREATE TEMP VIEW current_players AS
      SELECT * FROM waiting_players
      UNION ALL
      SELECT * FROM players WHERE uuid NOT IN (SELECT uuid FROM waiting_players)`);
  const byUuid = sql.prepare('SELECT * FROM current_players WHERE uuid = ?');
  const exists = sql.prepare('SELECT 1 FROM current_players WHERE uuid = ?');
  const byName = sql.prepare('SELECT * FROM current_players WHERE folded_name = ? ORDER BY last_seen_ms DESC LIMIT 1');
  const page = sql.prepare(`
    SELECT uuid, name, last_seen_ms,
      json_remove(json_replace(state, '$.inventory', json('[]')), '$.cursor', '$.grid', '$.enderChest', '$.setAside') AS state
    FROM current_players WHERE uuid > ? ORDER BY uuid LIMIT ?`);
  const insert = sql.prepare('INSERT OR REPLACE INTO waiting_players VALUES (?, ?, ?, ?, ?)');

  return {
    /** Stores what waits. To be run in a transaction. */
    storeSql: 'INSERT OR REPLACE INTO players SELECT * FROM waiting_players;',
    clearSql: 'DELETE FROM waiting_players;',

    has: (uuid: string): boolean => exists.get(uuid) !== undefined,
    get: (uuid: string): PlayerRecord | undefined => byUuid.all(uuid).map(toRecord)[0],
    find: (name: string): PlayerRecord | undefined => byName.all(name.toLowerCase()).map(toRecord)[0],
    list: (afterUuid: string, limit: number): PlayerRecord[] => page.all(afterUuid, limit).map(toRecord),
    set({ uuid, name, lastSeenMs, state }: PlayerRecord): void {
      insert.run(uuid, name, name.toLowerCase(), lastSeenMs, JSON.stringify(state));
    },
  };
}
