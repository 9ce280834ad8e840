import type { Log } from '@yeow/catalogue';

/** Logs a throw that the server survives. `what` names the part that failed. */
export function logFailure(log: Log, what: string, error: unknown): void {
  log.error(`${what} failed: ${error instanceof Error ? (error.stack ?? error.message) : String(error)}`);
}
