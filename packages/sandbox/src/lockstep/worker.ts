/** The entry point of a plugin's worker that runs in lock-step with the main thread. */
import { workerData } from 'node:worker_threads';
import { PortTransport } from '@yeow/frames';
import type { WorkerData } from '../control.ts';
import { inhabit } from '../inhabit.ts';
import { installSimulation, type Simulation, seededRandom, steadyClock } from '../realm/simulation.ts';
import { Follower } from './follower.ts';

const { settings, channel, simulation }: WorkerData & { simulation: Simulation } = workerData;
const follower = new Follower(new PortTransport(channel), () => simulation.dateMs[0] as number);

// The link and the disk queue slice their work by this, and a plugin's `performance` reads it.
const now = steadyClock(simulation);
const timeOrigin = now();
Object.defineProperties(performance, { timeOrigin: { value: timeOrigin }, now: { value: () => now() - timeOrigin } });

inhabit(follower.endpoint, {
  transport: follower.transport,
  timers: follower.timers,
  onErrand: follower.onErrand,
  random: () => 0,
  furnish: (realm) => realm.install(installSimulation)(now, seededRandom(`${simulation.seed} ${settings.plugin.name}`)),
});
