import { url as debuggerUrl, Session } from 'node:inspector';
import type { Worker } from 'node:worker_threads';

const FIRST_REPEAT_MS = 20;

/**
 * Ends a worker, whatever it runs. One `terminate()` may not: if it comes while the inspector is evaluating something on
 * that thread, as the watchdog has it do, it ends only that evaluation. So it is repeated, ever more rarely.
 */
export async function endWorker(worker: Worker): Promise<void> {
  let alarm: NodeJS.Timeout | undefined;
  const insist = (waitMs: number): Promise<number> => {
    if (alarm && debuggerUrl() !== undefined) resume(worker);
    alarm = setTimeout(insist, waitMs, 2 * waitMs);
    return worker.terminate();
  };
  // Each call listens for the exit, and a thread inside a system call can outlast more than ten.
  worker.setMaxListeners(0);
  await insist(FIRST_REPEAT_MS);
  clearTimeout(alarm);
}

/** A thread at a breakpoint ends only once it is resumed, which any session may do. It then runs nothing more. */
function resume({ threadId }: Worker): void {
  const session = new Session();
  session.on('NodeWorker.attachedToWorker', ({ params: { sessionId, workerInfo } }) => {
    if (!workerInfo.title.startsWith(`[worker ${threadId}]`)) return;
    for (const [id, method] of ['Debugger.enable', 'Debugger.resume'].entries()) {
      session.post('NodeWorker.sendMessageToWorker', { sessionId, message: JSON.stringify({ id, method }) });
    }
  });
  session.connect();
  // It reports the running workers before it returns.
  session.post('NodeWorker.enable', { waitForDebuggerOnStart: false });
  session.disconnect();
}
