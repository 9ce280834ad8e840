import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { makeClient } from './client.ts';
import type { Order, Outcome } from './order.ts';

interface Line {
  readonly port: MessagePort;
  /** Set to 1 once an outcome is on the port. */
  readonly bell: Int32Array;
}

/** The thread keeps an order's deadline itself, so only one that has died misses it by this much. */
const GRACE_MS = 10_000;

/** Serves sync requests on a further thread while the plugin's sleeps. Node ends that thread with its parent. */
export class BlockingClient {
  #runner: (Line & { readonly worker: Worker }) | undefined;

  perform(order: Order): Outcome {
    this.#runner ??= startRunner();
    const { worker, port, bell } = this.#runner;
    // Forgotten until it has answered, so that its outcome can never be taken for that of a later order.
    this.#runner = undefined;
    try {
      Atomics.store(bell, 0, 0);
      port.postMessage(order);
      Atomics.wait(bell, 0, 0, order.deadlineMs + GRACE_MS);
      const received = receiveMessageOnPort(port);
      if (!received) return { err: 'the thread that serves sync requests has stopped' };
      this.#runner = { worker, port, bell };
      return received.message;
    } finally {
      if (!this.#runner) void worker.terminate();
    }
  }
}

function startRunner(): Line & { worker: Worker } {
  const { port1, port2 } = new MessageChannel();
  const bell = new Int32Array(new SharedArrayBuffer(4));
  const source = `
    const { workerData } = require('node:worker_threads');
    const undici = require('node:module').createRequire(workerData.from)('undici');
    (${serveOrders})((${makeClient})(undici), workerData);`;
  const worker = new Worker(source, {
    eval: true,
    name: 'http',
    workerData: { port: port2, bell, from: import.meta.url },
    transferList: [port2],
  });
  // The order that it was serving fails at its deadline. Without a listener, the plugin's thread would end too.
  worker.on('error', () => {});
  return { worker, port: port1, bell };
}

/** Evaluated on the further thread. */
function serveOrders(client: (order: Order) => Promise<Outcome>, { port, bell }: Line): void {
  port.on('message', async (order: Order) => {
    port.postMessage(await client(order));
    Atomics.store(bell, 0, 1);
    Atomics.notify(bell, 0);
  });
}
