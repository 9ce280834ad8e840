import type { Change, Entry, Page, Range } from './entries.ts';
import { type PdcHolder, pdcHolder, storeHolder, type Topic, topicHolder } from './holders.ts';
import type { ChunkPosition, Holdings, SavedBlock, SavedEntity, WorldClaim } from './holdings.ts';
import type { PlayerRecord } from './player-state.ts';
import type { Operation, Operations } from './tables.ts';

/** At once from a database in memory. */
type Answer<T> = T | Promise<T>;

/**
 * Player and plugin data. Calls take effect in the order they are made, so a read sees every earlier write, committed
 * or not. A write resolves once it is committed and synced: while the disk fails it waits, and reads go on. A plugin's
 * write is rejected if too many of its writes wait already. Every rejection is a `StorageError`.
 */
export interface Database {
  /** Rejects if the file cannot be used, as every call then does. Calls need not wait for it. */
  readonly ready: Promise<void>;

  readPlayer(uuid: string): Answer<PlayerRecord | undefined>;
  /** In any letter case. Of several who had the name, the one last seen. */
  findPlayer(name: string): Answer<PlayerRecord | undefined>;
  /** In the order of their UUIDs, and without their inventories. */
  listPlayers(afterUuid: string, limit: number): Answer<PlayerRecord[]>;
  /** `inheritedPdc` is committed with the record, and replaces no key that the player has. */
  writePlayer(record: PlayerRecord, inheritedPdc?: Readonly<Record<string, string>>): Promise<void>;

  readPdc(holder: PdcHolder, key: string): Answer<string | null>;
  pdcKeys(holder: PdcHolder): Answer<string[]>;
  pdcEntries(holder: PdcHolder, prefix: string): Answer<Entry[]>;
  /** With `ifJoined`, a player who has no record is not written to, and the result is false. */
  writePdc(plugin: string, holder: PdcHolder, change: Change, options?: { ifJoined: boolean }): Promise<boolean>;

  /** Resolves once reads see it, and leaves nothing waiting but the rows. `committed` tells when it is stored. */
  writeHoldings(holdings: Holdings): Promise<void>;
  /** In the order of their UUIDs. */
  readEntities(world: string): Answer<SavedEntity[]>;
  /** Those of the UUIDs that any world has. */
  findEntities(uuids: readonly string[]): Answer<string[]>;
  readNotes(topic: Topic): Answer<Entry[]>;
  readBlocks(world: string, chunk: ChunkPosition): Answer<SavedBlock[]>;
  removeBlocks(world: string, chunk: ChunkPosition, cells: readonly number[]): Promise<void>;

  /**
   * Ties a world's blocks and entities to a mark of its folder, or to none if it has no folder. Those that were tied
   * to another mark are dropped. Like `writeHoldings`, it does not wait for the commit.
   */
  claimWorld(name: string, mark: string | null): Promise<WorldClaim>;
  /** Gives `to` the PDC, blocks and entities of `from`, in place of its own. The entities get new UUIDs. */
  copyWorld(from: string, to: string): Promise<void>;
  dropWorld(name: string): Promise<void>;

  readStore(plugin: string, key: string): Answer<string | null>;
  listStore(plugin: string, range: Range): Answer<Page>;
  /** Makes all of the changes if every `expected` key has its value. Otherwise makes none, and gives false. */
  writeStore(plugin: string, changes: readonly Change[], expected?: readonly Change[]): Promise<boolean>;

  /** Resolves once all earlier writes are committed, however many attempts that takes. */
  committed(): Promise<void>;
  /** Resolves once all earlier writes are committed. Rejects if the next attempt fails; they are still retried. */
  flush(): Promise<void>;
  /** Commits what waits. If the disk keeps failing, logs what is lost, and rejects that and the lost writes. */
  close(): Promise<void>;
}

/** Who is charged for a write while it waits, and for how many keys and characters. */
export interface Charge {
  readonly plugin: string;
  readonly keys: number;
  readonly length: number;
}

/** Where the operations run. */
export interface Connection extends Pick<Database, 'ready' | 'flush' | 'close'> {
  read<O extends Operation>(name: O, args: Parameters<Operations[O]>): Answer<ReturnType<Operations[O]>>;
  write<O extends Operation>(
    name: O,
    args: Parameters<Operations[O]>,
    charge?: Charge,
  ): Promise<ReturnType<Operations[O]>>;
  /** A write that resolves once it is applied. */
  handOver<O extends Operation>(name: O, args: Parameters<Operations[O]>): Promise<ReturnType<Operations[O]>>;
}

const charge = (plugin: string, changes: readonly Change[]): Charge => ({
  plugin,
  keys: Math.max(changes.length, 1),
  length: changes.reduce((sum, { key, value }) => sum + key.length + (value?.length ?? 0), 0),
});

export function databaseOver(connection: Connection): Database {
  return {
    ready: connection.ready,

    readPlayer: (uuid) => connection.read('readPlayer', [uuid]),
    findPlayer: (name) => connection.read('findPlayer', [name]),
    listPlayers: (afterUuid, limit) => connection.read('listPlayers', [afterUuid, limit]),
    writePlayer: (record, inheritedPdc = {}) => connection.write('writePlayer', [record, inheritedPdc]),

    readPdc: (holder, key) => connection.read('get', [pdcHolder(holder), key]),
    pdcKeys: (holder) => connection.read('keys', [pdcHolder(holder)]),
    pdcEntries: (holder, prefix) => connection.read('all', [pdcHolder(holder), prefix]),
    writePdc: (plugin, holder, change, options) =>
      options?.ifJoined && 'uuid' in holder
        ? connection.write('writeIfJoined', [holder.uuid, change], charge(plugin, [change]))
        : connection.write('write', [pdcHolder(holder), [change], []], charge(plugin, [change])),

    writeHoldings: (holdings) => connection.handOver('writeHoldings', [holdings]),
    findEntities: (uuids) => connection.read('findEntities', [uuids]),
    readEntities: (world) => connection.read('readEntities', [world]),
    readNotes: (topic) => connection.read('all', [topicHolder(topic), '']),
    readBlocks: (world, chunk) => connection.read('readBlocks', [world, chunk]),
    removeBlocks: (world, chunk, cells) => connection.write('removeBlocks', [world, chunk, cells]),

    claimWorld: (name, mark) => connection.handOver('claimWorld', [name, mark]),
    copyWorld: (from, to) => connection.write('copyWorld', [from, to]),
    dropWorld: (name) => connection.write('dropWorld', [name]),

    readStore: (plugin, key) => connection.read('get', [storeHolder(plugin), key]),
    listStore: (plugin, range) => connection.read('list', [storeHolder(plugin), range]),
    writeStore: (plugin, changes, expected = []) =>
      connection.write('write', [storeHolder(plugin), changes, expected], charge(plugin, [...changes, ...expected])),

    committed: () => connection.write('nothing', []),
    flush: () => connection.flush(),
    close: () => connection.close(),
  };
}
