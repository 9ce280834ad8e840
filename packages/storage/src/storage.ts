import { join } from 'node:path';
import { type BlockKind, chunkStores } from './chunks/index.ts';
import { type Database, memoryDatabase, openDatabase } from './database/index.ts';
import type { Log } from './log.ts';
import { diskShelf, memoryShelf, type WorldShelf } from './worlds/index.ts';

/** All that a game keeps. Its worlds are to be closed before it is. */
export interface Storage extends AsyncDisposable {
  readonly shelf: WorldShelf;
  readonly database: Database;
}

export interface DiskStorageOptions {
  /** The server's folder. */
  readonly dir: string;
  /** The main world, whose folder holds the database. */
  readonly levelName: string;
  readonly blocks: readonly BlockKind[];
  readonly log: Log;
}

export async function diskStorage({ dir, levelName, blocks, log }: DiskStorageOptions): Promise<Storage> {
  await using stack = new AsyncDisposableStack();
  const stores = stack.adopt(chunkStores({ blocks, log }), (opened) => opened.close());
  const shelf = diskShelf({ dir, chunkStores: stores, log });
  // The world is looked at first, so that nothing is added to one that is refused.
  const main = await shelf.open(levelName);
  await main?.close();
  const file = join(dir, main?.name ?? levelName, 'yeow.sqlite');
  const database = stack.adopt(openDatabase({ file, log }), (opened) => opened.close());
  await database.ready;
  const owned = stack.move();
  return { shelf, database, [Symbol.asyncDispose]: () => owned.disposeAsync() };
}

/** For a game without a disk. */
export function memoryStorage(): Storage {
  const database = memoryDatabase();
  return { shelf: memoryShelf(), database, [Symbol.asyncDispose]: () => database.close() };
}
