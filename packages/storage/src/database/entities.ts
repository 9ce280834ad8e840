import { hash, randomUUID } from 'node:crypto';
import type { DatabaseSync } from 'node:sqlite';
import type { SavedEntity } from './holdings.ts';

/** The same for the same two, so that a copied rider still names its copied vehicle. */
function copiedUuid(salt: unknown, uuid: unknown): string {
  return hash('sha256', `${salt} ${uuid}`).replace(/(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}

/** Every entity but the players. Writes go to `waiting_entities`, where a null world deletes. */
export function entityTable(sql: DatabaseSync) {
  sql.function('copied_uuid', copiedUuid);
  sql.exec(`
    CREATE TEMP TABLE waiting_entities (
      uuid TEXT PRIMARY KEY, world TEXT, chunk_x INTEGER, chunk_z INTEGER, type TEXT, state TEXT
    );
    CREATE TEMP VIEW current_entities AS
      SELECT * FROM waiting_entities WHERE world IS NOT NULL
      UNION ALL
      SELECT * FROM entities WHERE uuid NOT IN (SELECT uuid FROM waiting_entities)`);
  const put = 'INSERT OR REPLACE INTO waiting_entities';
  const insert = sql.prepare(`${put} VALUES (?, ?, ?, ?, ?, ?)`);
  const bury = sql.prepare(`${put} (uuid) VALUES (?)`);
  const forget = sql.prepare('DELETE FROM waiting_entities WHERE uuid = ?');
  const isStored = sql.prepare('SELECT 1 FROM entities WHERE uuid = ?');
  const drop = sql.prepare(`${put} (uuid) SELECT uuid FROM current_entities WHERE world = ?`);
  const copy = sql.prepare(`
    ${put} SELECT copied_uuid(:salt, uuid), :to, chunk_x, chunk_z, type,
      json_replace(state, '$.vehicle', copied_uuid(:salt, state ->> '$.vehicle'))
    FROM current_entities WHERE world = :from`);
  const isCurrent = sql.prepare('SELECT 1 FROM current_entities WHERE uuid = ?');
  const inWorld = sql.prepare('SELECT * FROM current_entities WHERE world = ? ORDER BY uuid');

  /** If the file cannot be read just now, it has to be assumed. */
  function mayBeStored(uuid: string): boolean {
    try {
      return isStored.get(uuid) !== undefined;
    } catch {
      return true;
    }
  }

  return {
    /** Stores what waits. To be run in a transaction. */
    storeSql: `
      DELETE FROM entities WHERE uuid IN (SELECT uuid FROM waiting_entities WHERE world IS NULL);
      INSERT OR REPLACE INTO entities SELECT * FROM waiting_entities WHERE world IS NOT NULL;`,
    clearSql: 'DELETE FROM waiting_entities;',

    inWorld: (world: string): SavedEntity[] =>
      inWorld.all(world.toLowerCase()).map((row) => ({
        uuid: String(row.uuid),
        world,
        chunkX: Number(row.chunk_x),
        chunkZ: Number(row.chunk_z),
        type: String(row.type),
        state: JSON.parse(String(row.state)),
      })),
    find: (uuids: readonly string[]): string[] => uuids.filter((uuid) => isCurrent.get(uuid) !== undefined),
    set({ uuid, world, chunkX, chunkZ, type, state }: SavedEntity): void {
      insert.run(uuid, world.toLowerCase(), chunkX, chunkZ, type, JSON.stringify(state ?? null));
    },
    /** One that comes and goes while commits fail leaves nothing waiting. */
    remove: (uuid: string): void => void (mayBeStored(uuid) ? bury : forget).run(uuid),
    /** Gives how many there were. */
    dropWorld: (world: string): number => Number(drop.run(world.toLowerCase()).changes),
    copyWorld: (from: string, to: string): void =>
      void copy.run({ from: from.toLowerCase(), to: to.toLowerCase(), salt: randomUUID() }),
  };
}
