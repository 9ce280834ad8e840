export type { Operations } from './admin/operations.ts';
export { discoverPlugins } from './plugins/discovery.ts';
export { type StartThread, type Thread, workerThreads } from './plugins/thread.ts';
export { type PluginInfo, Runtime, type RuntimeOptions } from './runtime.ts';
export type { RuntimeSettings } from './settings.ts';
export type { PluginTask } from './tasks/connection.ts';
