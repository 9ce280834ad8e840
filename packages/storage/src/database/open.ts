import { Worker } from 'node:worker_threads';
import type { Log } from '../log.ts';
import { type Database, databaseOver } from './database.ts';
import { WorkerConnection } from './worker-connection.ts';

/** Opens or makes the database in `file`, on a thread of its own. */
export function openDatabase({ file, log }: { file: string; log: Log }): Database {
  const worker = new Worker(new URL('worker.ts', import.meta.url), {
    name: 'database',
    workerData: file,
    execArgv: ['--disable-warning=ExperimentalWarning'],
  });
  return databaseOver(new WorkerConnection(worker, file, log));
}
