import type { DatabaseSync } from 'node:sqlite';
import { type Change, entryTable } from './entries.ts';
import { pdcHolder } from './holders.ts';
import type { PlayerRecord } from './player-state.ts';
import { playerTable } from './players.ts';

export type Tables = ReturnType<typeof openTables>;
export type Operations = Tables['operations'];
export type Operation = keyof Operations;

/**
 * An operation never writes to the disk. It changes tables in memory, which reads see in front of the stored ones,
 * and `commit` stores all of them or none. So while commits fail, everything else goes on.
 */
export function openTables(sql: DatabaseSync) {
  sql.exec('PRAGMA temp_store = MEMORY; PRAGMA temp.auto_vacuum = FULL');
  const players = playerTable(sql);
  const entries = entryTable(sql);
  const begin = sql.prepare('BEGIN');
  const end = sql.prepare('COMMIT');

  function atomically<T>(work: () => T): T {
    begin.run();
    try {
      const result = work();
      end.run();
      return result;
    } catch (error) {
      // Some errors have rolled back already.
      if (sql.isTransaction) sql.exec('ROLLBACK');
      throw error;
    }
  }

  const operations = {
    readPlayer: players.get,
    findPlayer: players.find,
    listPlayers: players.list,
    writePlayer: (record: PlayerRecord, inheritedPdc: Readonly<Record<string, string>>): void =>
      atomically(() => {
        players.set(record);
        const holder = pdcHolder(record);
        for (const [key, value] of Object.entries(inheritedPdc)) {
          if (entries.get(holder, key) === null) entries.set(holder, { key, value });
        }
      }),

    get: entries.get,
    all: (holder: string, prefix: string) =>
      entries.list(holder, { prefix, limit: Infinity, maxLength: Infinity }).entries,
    keys: entries.keys,
    list: entries.list,
    write: (holder: string, changes: readonly Change[], expected: readonly Change[]): boolean =>
      atomically(() => {
        if (expected.some(({ key, value }) => entries.get(holder, key) !== value)) return false;
        for (const change of changes) entries.set(holder, change);
        return true;
      }),
    writeIfJoined(uuid: string, change: Change): boolean {
      const hasJoined = players.has(uuid);
      if (hasJoined) entries.set(pdcHolder({ uuid }), change);
      return hasJoined;
    },
    dropHolders: entries.dropHolders,
    copyHolders(from: string, to: string): void {
      if (from === to) return;
      atomically(() => {
        entries.dropHolders(to);
        entries.copyHolders(from, to);
      });
    },
  };

  return {
    operations,
    run: (name: keyof typeof operations, args: readonly unknown[]): unknown =>
      Reflect.apply(operations[name], undefined, args),
    commit(): void {
      atomically(() => sql.exec(players.storeSql + entries.storeSql));
      sql.exec(players.clearSql + entries.clearSql);
    },
  };
}
