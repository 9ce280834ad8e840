import { types } from 'node:util';
import { workerData } from 'node:worker_threads';
import { isGranted } from '@yeow/fs-assets/files';
import { type Endpoint, expose } from 'comlink';
import type { WorkerData } from './control.ts';
import { Pulse } from './pulse.ts';
import { Sandbox, type Surroundings } from './sandbox.ts';

/** Gives this worker to the plugin that it was started for, to be driven through `control`. */
export function inhabit(
  control: Endpoint,
  surroundings: Omit<Surroundings, 'pulse'>,
  { settings, pulse }: WorkerData = workerData,
): void {
  const sandbox = new Sandbox(settings, { ...surroundings, pulse: new Pulse(pulse) });

  const sharesRealm = isGranted(settings.permissions, 'node');
  /** An error of this realm is a fault of ours, and must not be handed to a plugin that has a realm of its own. */
  const isOurs = (error: unknown): error is Error =>
    !sharesRealm && types.isNativeError(error) && error instanceof Error;

  process.on('unhandledRejection', (reason) => {
    sandbox.report(isOurs(reason) ? String(reason.stack) : reason, 'a promise that nothing awaits');
  });
  // Without a listener, Node warns of each such promise on standard error, past the log's rate limit.
  process.on('rejectionHandled', () => {});
  // In a worker, Node 24 raises this twice for each exception.
  const justReported = new Set<unknown>();
  process.on('uncaughtException', (error) => {
    // Let it end the worker.
    if (isOurs(error)) throw error;
    if (justReported.has(error)) return;
    if (justReported.size === 0) setImmediate(() => justReported.clear());
    justReported.add(error);
    sandbox.report(error, sharesRealm ? 'a callback' : 'a finalizer');
  });

  expose(sandbox, control);
}
