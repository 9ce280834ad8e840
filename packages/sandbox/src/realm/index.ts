/** What a script's realm has in common with a plugin's. It stands apart so that a worker's bundle takes no more. */
export { LogChannel } from '../channels/log.ts';
export { systemTimers } from '../channels/timer.ts';
export { COLLECTION_REST_MS, ceilingMb, usedMb } from '../memory.ts';
export { makeDescribe } from './describe.ts';
export { installHeapGuards } from './heap-guards.ts';
export { installSimulation, type Simulation, seededRandom, steadyClock } from './simulation.ts';
export { SCRIPT_NAME, SourceMap } from './source-map.ts';
