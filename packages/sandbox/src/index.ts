export type { Control, SandboxSettings, WorkerData } from './control.ts';
export { bundleWorkerSource, WORKER_FLAGS } from './worker-source.ts';
