export { bundle, holdBundler } from './bundler.ts';
export type { Control, SandboxSettings, WorkerData } from './control.ts';
export { endWorker } from './end-worker.ts';
export { endpointOf } from './endpoint.ts';
export { isGranted } from './grants.ts';
export { COLLECTION_REST_MS, ceilingMb, heapLimits, usedMb } from './memory.ts';
export { Pulse } from './pulse.ts';
export {
  bundleWorkerSource,
  compileWorkerScript,
  spawnWorker,
  type WorkerScript,
} from './worker-source.ts';
