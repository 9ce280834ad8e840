import type { DatabaseSync } from 'node:sqlite';
import { blockTable } from './blocks.ts';
import { entityTable } from './entities.ts';
import { type Change, entryTable } from './entries.ts';
import { folderHolder, pdcHolder, topicHolder, worldHolder } from './holders.ts';
import type { Holdings, WorldClaim } from './holdings.ts';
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
  const entities = entityTable(sql);
  const blocks = blockTable(sql);
  const all = [players, entries, entities, blocks];
  const [store, clear] = [all.map(({ storeSql }) => storeSql).join(''), all.map(({ clearSql }) => clearSql).join('')];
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

  function dropWorld(name: string): void {
    for (const holder of [worldHolder, folderHolder]) entries.dropHolders(holder(name));
    for (const table of [blocks, entities]) table.dropWorld(name);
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

    readEntities: entities.inWorld,
    findEntities: entities.find,
    readBlocks: blocks.inChunk,
    writeHoldings: (holdings: Holdings): void =>
      atomically(() => {
        for (const record of holdings.players) players.set(record);
        for (const entity of holdings.entities) entities.set(entity);
        for (const uuid of holdings.removedEntities) entities.remove(uuid);
        for (const block of holdings.blocks) blocks.set(block);
        for (const note of holdings.notes ?? []) entries.set(topicHolder(note.topic), note);
      }),
    removeBlocks: (...args: Parameters<typeof blocks.remove>): void => atomically(() => blocks.remove(...args)),

    claimWorld: (name: string, mark: string | null): WorldClaim =>
      atomically(() => {
        const holder = folderHolder(name);
        if (entries.get(holder, 'mark') === mark) {
          return { chunks: blocks.chunks(name), dropped: { blocks: 0, entities: 0 } };
        }
        entries.dropHolders(topicHolder({ importsOf: name }));
        entries.set(holder, { key: 'mark', value: mark });
        return { chunks: [], dropped: { blocks: blocks.dropWorld(name), entities: entities.dropWorld(name) } };
      }),
    dropWorld: (name: string): void => atomically(() => dropWorld(name)),
    copyWorld(from: string, to: string): void {
      if (worldHolder(from) === worldHolder(to)) return;
      atomically(() => {
        dropWorld(to);
        for (const holder of [worldHolder, folderHolder]) entries.copyHolders(holder(from), holder(to));
        for (const table of [blocks, entities]) table.copyWorld(from, to);
      });
    },
    nothing(): void {},
  };

  return {
    operations,
    run: (name: keyof typeof operations, args: readonly unknown[]): unknown =>
      Reflect.apply(operations[name], undefined, args),
    commit(): void {
      atomically(() => sql.exec(store));
      sql.exec(clear);
    },
  };
}
