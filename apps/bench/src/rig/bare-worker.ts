import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { figure, type Row } from '../row.ts';
import { percentile } from './compare.ts';

const ROUNDS = 40;

/** Lets what the last turn left behind finish, so that it falls on neither contender. */
const REST_MS = 300;

/** Times `work` in turn with the start of a worker that only posts a message, and gives the ratio of the medians. */
export async function besideBareWorker(
  work: (round: number) => Promise<void>,
): Promise<Pick<Row, 'value' | 'unit' | 'detail'>> {
  const worksMs: number[] = [];
  const startsMs: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await sleep(REST_MS);
    let startMs = performance.now();
    await work(round);
    worksMs.push(performance.now() - startMs);

    await sleep(REST_MS);
    startMs = performance.now();
    const worker = new Worker('require("node:worker_threads").parentPort.postMessage(0)', { eval: true });
    await once(worker, 'message');
    startsMs.push(performance.now() - startMs);
    await worker.terminate();
  }
  const [workMs, bareMs] = [percentile(worksMs, 50), percentile(startsMs, 50)];
  const detail = `${figure(workMs)} ms; a bare worker starts in ${figure(bareMs)} ms`;
  return { value: workMs / bareMs, unit: 'x', detail };
}
