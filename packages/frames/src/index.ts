export { HostEnd, type HostEndListener } from './link/host-end.ts';
export type { Notice, ToHost, ToPlugin } from './link/messages.ts';
export type { Settle } from './link/pending.ts';
export { type LinkSettings, PluginEnd } from './link/plugin-end.ts';
export { type ChannelEnd, createChannel, PortTransport, type Transport } from './link/transport.ts';
export { type Callback, type CallbackKey, Callbacks } from './send/callbacks.ts';
export { Snapshot, SnapshotError } from './send/snapshot.ts';
export { type Call, type FrameLimits, readTaskFrame, type TaskFrame } from './send/task-frame.ts';
export { type Failure, isObject, type Json, type JsonObject, type LaneName, type Priority } from './values.ts';
