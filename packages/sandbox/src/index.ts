export type { Control, SandboxSettings, WorkerData } from './control.ts';
export { isGranted } from './grants.ts';
export { Pulse } from './pulse.ts';
export { bundleWorkerSource, WORKER_FLAGS } from './worker-source.ts';
