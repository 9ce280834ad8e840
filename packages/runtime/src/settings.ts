export interface RuntimeSettings {
  readonly maxQueuedTasks: number;
  readonly maxFrameBytes: number;
  readonly syncTimeoutMs: number;
  /** How long a worker watches for a reply before it sleeps. */
  readonly spinUs: number;
  readonly concurrentEvents: boolean;
  readonly eventTimeoutMs: number;
  readonly completionTimeoutMs: number;
  readonly yeowVersion: string;
  readonly hangTimeoutMs?: number;
  readonly pluginMemoryMb?: number;
  /** Plugins whose every handler is a guard. */
  readonly guardPlugins?: readonly string[];
  /** Plugins without which no player is let in. */
  readonly requiredPlugins?: readonly string[];
  readonly utilMaxInputBytes?: number;
  readonly utilMaxOutputBytes?: number;
  /** Sets `$dev` in plugins, under which `@yeow/api` notes the line that sends each task. That makes tasks slower. */
  readonly isDev?: boolean;
}

export const defaultSettings = {
  hangTimeoutMs: 10_000,
  pluginMemoryMb: 256,
  guardPlugins: [],
  requiredPlugins: [],
  utilMaxInputBytes: 268_435_456,
  utilMaxOutputBytes: 268_435_456,
  isDev: false,
} satisfies Partial<RuntimeSettings>;
