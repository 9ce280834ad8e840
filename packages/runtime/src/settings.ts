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
}
