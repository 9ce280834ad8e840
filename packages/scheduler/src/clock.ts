export interface Clock {
  /** Monotonic milliseconds. */
  now(): number;
  /** Runs `action` once after about `delayMs`, unless disposed first. */
  after(delayMs: number, action: () => void): Disposable;
  /** Runs `action` once the event loop has served its sockets. */
  soon(action: () => void): void;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  after: (delayMs, action) => setTimeout(action, delayMs),
  soon: (action) => void setImmediate(action),
};
