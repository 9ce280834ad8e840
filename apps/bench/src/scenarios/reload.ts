import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { percentile } from '../rig/compare.ts';
import { growth, settledUse } from '../rig/resources.ts';
import { startServer } from '../rig/server.ts';
import { figure, type Row } from '../row.ts';

const ROUNDS = 40;
const RELOADS = 500;

/** Lets what the last turn left behind finish, so that it falls on neither contender. */
const REST_MS = 150;

export async function reload(zip: string): Promise<Row[]> {
  await using server = await startServer({ zip });
  const reloadsMs: number[] = [];
  const startsMs: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await sleep(REST_MS);
    let startMs = performance.now();
    await server.reload();
    reloadsMs.push(performance.now() - startMs);

    await sleep(REST_MS);
    startMs = performance.now();
    const worker = new Worker('require("node:worker_threads").parentPort.postMessage(0)', { eval: true });
    await once(worker, 'message');
    startsMs.push(performance.now() - startMs);
    await worker.terminate();
  }
  const [reloadMs, bareMs] = [percentile(reloadsMs, 50), percentile(startsMs, 50)];
  const detail = `${figure(reloadMs)} ms; a bare worker starts in ${figure(bareMs)} ms`;
  return [{ work: 'Reloading a small plugin', value: reloadMs / bareMs, unit: 'x', detail, target: { atMost: 2 } }];
}

/** Each instance holds a file, a port, a timer, a service and a subscription when it is replaced. Linux only. */
export async function leaks(zip: string): Promise<Row[]> {
  await using server = await startServer({ zip });
  await server.run('occupy', 0);
  const before = await settledUse();
  for (let count = 0; count < RELOADS; count++) {
    await server.reload();
    await server.run('occupy', 0);
  }
  const after = await settledUse();
  return growth(`${RELOADS} reloads`, before, after);
}
