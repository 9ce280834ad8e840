export { type Clock, systemClock } from './clock.ts';
export { ManualClock } from './manual-clock.ts';
export { Pump } from './pump/pump.ts';
export type { Queue } from './pump/queue.ts';
export type { PumpSettings, ScalerSettings } from './pump/settings.ts';
export type { Priority, Source, Task } from './pump/task.ts';
export { startTickLoop, TICK_MS } from './tick/tick-loop.ts';
export { type Tps, TpsMeter } from './tick/tps-meter.ts';
