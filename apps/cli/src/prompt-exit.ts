import type { Worker } from 'node:worker_threads';

/**
 * Gives a function that ends the process without waiting for the threads started from now on. `process.exit` waits for
 * each, and one that a system call or a debugger holds may never end. The supervisor takes SIGTERM for a clean stop.
 */
export function preparePromptExit(): () => never {
  const threads = new Set<Worker>();
  process.on('worker', (worker) => threads.add(worker.once('exit', () => threads.delete(worker))));
  return () => {
    // Added last, so that every other listener has run.
    process.on('exit', () => {
      if (threads.size > 0) process.removeAllListeners('SIGTERM').kill(process.pid, 'SIGTERM');
    });
    process.exit(0);
  };
}
