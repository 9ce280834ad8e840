/** The entry point of a plugin's worker. */
import { constants, getPriority, setPriority } from 'node:os';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { PortTransport } from '@yeow/frames';
import { systemTimers } from './channels/timer.ts';
import type { SandboxSettings, WorkerData } from './control.ts';
import { endpointOf } from './endpoint.ts';
import { inhabit } from './inhabit.ts';

// When cores are short, the main thread gets nine times a plugin's share. Only Linux keeps a priority per thread.
if (process.platform === 'linux') setPriority(Math.min(getPriority() + 10, constants.priority.PRIORITY_LOW));

const data: WorkerData = workerData;
const port = parentPort as MessagePort;

function moveIn(settings: SandboxSettings): void {
  inhabit(
    endpointOf(port),
    { transport: new PortTransport(data.channel), timers: systemTimers, random: Math.random },
    { ...data, settings },
  );
}

if (data.isSpare) port.once('message', moveIn);
else moveIn(data.settings);
