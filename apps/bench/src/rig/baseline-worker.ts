import { parentPort, workerData } from 'node:worker_threads';
import { expose, wrap } from 'comlink';
import { BURST_SIZE, burst, repeat } from '../plugin/src/loops.ts';
import type { Handlers, Listener, Order } from './baseline.ts';

const [tasksPort, eventsPort] = workerData;
expose({ onEvent: () => ({}) } satisfies Listener, eventsPort);

const handlers = wrap<Handlers>(tasksPort);
// Looked up once: each access through the proxy makes another proxy, which would slow the baseline down.
const remoteGetTime = handlers.getTime;
const getTime = (): Promise<unknown> => remoteGetTime({ world: 'world' });

parentPort?.on('message', async ({ workload, forMs }: Order) => {
  const tally =
    workload === 'awaitLoop' ? repeat(forMs, 1, getTime) : repeat(forMs, BURST_SIZE, () => burst(BURST_SIZE, getTime));
  parentPort?.postMessage(await tally);
});
