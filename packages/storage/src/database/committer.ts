import type { Call, FromWorker, Outcome } from './messages.ts';
import type { Tables } from './tables.ts';

/** However many calls keep coming, a write is committed this soon after it was applied. */
const MAX_GROUP_MS = 100;
const RETRY_MS = 500;

/** Applies calls as they come. What came while the last commit was being synced is committed together. */
export function committer(tables: Tables, post: (message: FromWorker) => void): (calls: readonly Call[]) => void {
  let waitingSinceMs: number | undefined;
  let soon: NodeJS.Immediate | undefined;
  let retry: NodeJS.Timeout | undefined;

  function commit(): void {
    clearImmediate(soon);
    clearTimeout(retry);
    soon = retry = undefined;
    try {
      if (waitingSinceMs !== undefined) tables.commit();
      waitingSinceMs = undefined;
      post({ kind: 'committed' });
    } catch (error) {
      retry = setTimeout(commit, RETRY_MS).unref();
      post({ kind: 'failed', problem: (error as Error).message });
    }
  }

  function apply(call: Call): Outcome {
    if (call[0] === 'flush') return { result: undefined };
    const [kind, name, args] = call;
    if (kind === 'write') waitingSinceMs ??= performance.now();
    try {
      return { result: tables.run(name, args) };
    } catch (error) {
      return { problem: (error as Error).message };
    }
  }

  return (calls) => {
    post({ kind: 'applied', outcomes: calls.map(apply) });
    if (calls.some(([kind]) => kind === 'flush')) commit();
    else if (waitingSinceMs === undefined || retry) return;
    else if (performance.now() - waitingSinceMs > MAX_GROUP_MS) commit();
    else soon ??= setImmediate(commit);
  };
}
