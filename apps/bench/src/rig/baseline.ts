import { MessageChannel, Worker } from 'node:worker_threads';
import type { GameHost } from '@yeow/catalogue';
import { type Endpoint, expose, wrap } from 'comlink';
import type { Tally } from '../plugin/src/loops.ts';

export interface Handlers {
  getTime(params: { world: string }): unknown;
}

/** What the baseline's worker offers the main thread. */
export interface Listener {
  onEvent(fields: object): object;
}

export interface Order {
  readonly workload: 'awaitLoop' | 'unawaited';
  readonly forMs: number;
}

export interface Baseline extends AsyncDisposable {
  run(workload: Order['workload'], forMs: number): Promise<Tally>;
  /** Calls a function on the worker. */
  raise(fields: object): Promise<object>;
}

/** A plain worker that calls the game's own handler through comlink: no realm, no validation and no budget. */
export function startBaseline({ tasks }: GameHost): Baseline {
  const { port1, port2 } = new MessageChannel();
  const caller = { name: 'comlink' };
  expose(
    { getTime: (params) => tasks['world.getTime'](params, caller) } satisfies Handlers,
    port1 as unknown as Endpoint,
  );
  const events = new MessageChannel();
  const ports = [port2, events.port2];
  const worker = new Worker(new URL('baseline-worker.ts', import.meta.url), {
    workerData: ports,
    transferList: ports,
  });
  return {
    raise: wrap<Listener>(events.port1 as unknown as Endpoint).onEvent,
    run: (workload, forMs) =>
      new Promise((resolve) => worker.once('message', resolve).postMessage({ workload, forMs } satisfies Order)),
    [Symbol.asyncDispose]: async () => void (await worker.terminate()),
  };
}
