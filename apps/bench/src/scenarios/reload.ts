import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { percentile } from '../rig/compare.ts';
import { collectGarbage } from '../rig/garbage.ts';
import { startServer } from '../rig/server.ts';
import { figure, type Row } from '../row.ts';
import { SETTLE_MS } from './idle.ts';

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
  return Object.entries(after).map(([resource, amount]) => {
    const first = before[resource] ?? 0;
    return {
      work: `After ${RELOADS} reloads, growth in ${resource}`,
      value: 100 * (amount / first - 1),
      unit: '%',
      detail: `from ${figure(first)} to ${figure(amount)}`,
      target: { atMost: 10 },
    };
  });
}

/** V8 keeps tens of megabytes of garbage and spare heap for as long as it likes, so memory is read twice. */
async function settledUse(): Promise<Record<string, number>> {
  await sleep(SETTLE_MS);
  const foundMb = process.memoryUsage.rss() / 1e6;
  await collectGarbage();
  await sleep(REST_MS);
  return {
    'resident MB, as found': foundMb,
    'resident MB, once collected': process.memoryUsage.rss() / 1e6,
    threads: (await readdir('/proc/self/task')).length,
    'file handles': (await readdir('/proc/self/fd')).length,
  };
}
