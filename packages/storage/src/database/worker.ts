import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { StorageError } from '../storage-error.ts';
import { committer } from './committer.ts';
import type { FromWorker, ToWorker } from './messages.ts';
import { connectToFile } from './schema.ts';
import { openTables } from './tables.ts';

const file: string = workerData;
const port = parentPort as MessagePort;
const post = (message: FromWorker) => port.postMessage(message);

try {
  mkdirSync(dirname(file), { recursive: true });
  const sql = connectToFile(file);
  const apply = committer(openTables(sql), post);
  port.on('message', (message: ToWorker) => {
    if (message !== 'close') return apply(message);
    sql.close();
    port.close();
  });
  post({ kind: 'opened' });
} catch (error) {
  const { message } = error as Error;
  const advice =
    'Check that the disk has room, that the server may write there, and that no other program has it open.';
  post({
    kind: 'refused',
    problem: error instanceof StorageError ? message : `${file} cannot be opened: ${message}. ${advice}`,
  });
}
