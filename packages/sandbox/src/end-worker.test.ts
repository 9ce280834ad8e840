import { once } from 'node:events';
import { Session } from 'node:inspector';
import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test, vi } from 'vitest';
import { endWorker } from './end-worker.ts';

async function spinningWorker() {
  const code = `globalThis.tell = () => require('node:worker_threads').parentPort.postMessage(0); tell(); for (;;);`;
  const worker = new Worker(code, { eval: true });
  onTestFinished(() => void worker.terminate());
  await once(worker, 'message');
  return worker;
}

test('a worker ends though the inspector is evaluating on top of its loop', async () => {
  const worker = await spinningWorker();
  const session = new Session();
  session.on('NodeWorker.attachedToWorker', ({ params: { sessionId, workerInfo } }) => {
    if (!workerInfo.title.startsWith(`[worker ${worker.threadId}]`)) return;
    const message = JSON.stringify({ id: 1, method: 'Runtime.evaluate', params: { expression: 'tell(); for (;;);' } });
    session.post('NodeWorker.sendMessageToWorker', { sessionId, message });
  });
  session.connect();
  onTestFinished(() => session.disconnect());
  session.post('NodeWorker.enable', { waitForDebuggerOnStart: false });
  await once(worker, 'message');

  void endWorker(worker);
  await expect.poll(() => worker.threadId).toBe(-1);
});

test('no timer outlasts the worker, nor is one left for a worker that had ended', async () => {
  const worker = await spinningWorker();
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  await endWorker(worker);
  await endWorker(worker);
  expect([worker.threadId, vi.getTimerCount()]).toEqual([-1, 0]);
});
