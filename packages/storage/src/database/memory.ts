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

  return databaseOver({
    ready: Promise.resolve(),
    read: run,
    write: (name, args) =>
      new Promise((resolve) => {
        const result = run(name, args);
        tables.commit();
        resolve(result as ReturnType<Operations[typeof name]>);
      }),
    flush: async () => {},
    close: async () => sql[Symbol.dispose](),
  });
}
