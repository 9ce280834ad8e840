/** The entry point of a plugin's worker. */
import { constants, getPriority, setPriority } from 'node:os';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { PortTransport } from '@yeow/frames';
import { type Endpoint, expose } from 'comlink';
import { systemTimers } from './channels/timer.ts';
import type { WorkerData } from './control.ts';
import { Pulse } from './pulse.ts';
import { Sandbox } from './sandbox.ts';

// When cores are short, the main thread gets three times a plugin's share. Only Linux keeps a priority per thread.
if (process.platform === 'linux') setPriority(Math.min(getPriority() + 5, constants.priority.PRIORITY_LOW));

const { settings, channel, pulse }: WorkerData = workerData;
const sandbox = new Sandbox(settings, {
  transport: new PortTransport(channel),
  timers: systemTimers,
  pulse: new Pulse(pulse),
  random: Math.random,
});

process.on('unhandledRejection', (reason) => sandbox.report(reason, 'a promise that nothing awaits'));
process.on('uncaughtException', (error) => {
  // One of this realm's errors is a fault of ours, and must not be handed to the plugin: let it end the worker.
  if (error instanceof Error) throw error;
  sandbox.report(error, 'a finalizer');
});

// Node's ports are event targets as comlink expects, although their typings differ from the web's.
expose(sandbox, parentPort as MessagePort & Endpoint);
