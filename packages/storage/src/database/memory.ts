import { StorageError } from '../storage-error.ts';
import { type Database, databaseOver } from './database.ts';
import { connectToMemory } from './schema.ts';
import { type Operation, type Operations, openTables } from './tables.ts';

/** A database that runs on this thread and lasts until it is closed. */
export function memoryDatabase(): Database {
  const sql = connectToMemory();
  const tables = openTables(sql);

  function run<O extends Operation>(name: O, args: readonly unknown[]) {
    if (!sql.isOpen) throw new StorageError('The database is closed.');
    return tables.run(name, args) as ReturnType<Operations[O]>;
  }

  async function write<O extends Operation>(name: O, args: readonly unknown[]) {
    const result = run<O>(name, args);
    tables.commit();
    return result;
  }

  return databaseOver({
    ready: Promise.resolve(),
    read: run,
    write,
    handOver: write,
    flush: async () => {},
    close: async () => sql[Symbol.dispose](),
  });
}
