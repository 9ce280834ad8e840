import type { Realm } from './realm.ts';
import { watched } from './watchdog.ts';

/** Of those that come at once. The log would drop the rest anyway. */
const MAX_REPORTED = 100;
/** Describing a reason can run the script's getters. */
const LIMIT_MS = 100;

/** Logs the promises that a script rejects and leaves unhandled. Node tells of them when the worker is idle. */
export function reportRejections(realm: Realm): void {
  const reasons: unknown[] = [];
  const report = (): void => {
    const batch = reasons.splice(0);
    watched(LIMIT_MS, () => {
      for (const reason of batch) realm.reportRejection(reason);
    });
  };
  process.on('unhandledRejection', (reason) => {
    if (reasons.length === 0) process.nextTick(report);
    if (reasons.length < MAX_REPORTED) reasons.push(reason);
  });
  // Without a listener, Node warns of each such promise on standard error, past the log's rate limit.
  process.on('rejectionHandled', () => {});
}
