/** The entry point of a plugin's worker. */
import { constants, getPriority, setPriority } from 'node:os';
import { types } from 'node:util';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { PortTransport } from '@yeow/frames';
import { expose } from 'comlink';
import { systemTimers } from './channels/timer.ts';
import type { WorkerData } from './control.ts';
import { endpointOf } from './endpoint.ts';
import { isGranted } from './grants.ts';
import { Pulse } from './pulse.ts';
import { Sandbox } from './sandbox.ts';

// When cores are short, the main thread gets nine times a plugin's share. Only Linux keeps a priority per thread.
if (process.platform === 'linux') setPriority(Math.min(getPriority() + 10, constants.priority.PRIORITY_LOW));

const { settings, channel, pulse }: WorkerData = workerData;
const sandbox = new Sandbox(settings, {
  transport: new PortTransport(channel),
  timers: systemTimers,
  pulse: new Pulse(pulse),
  random: Math.random,
});

const sharesRealm = isGranted(settings.permissions, 'node');
/** An error of this realm is a fault of ours, and must not be handed to a plugin that has a realm of its own. */
const isOurs = (error: unknown): error is Error => !sharesRealm && types.isNativeError(error) && error instanceof Error;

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

expose(sandbox, endpointOf(parentPort as MessagePort));
