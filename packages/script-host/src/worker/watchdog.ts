import { Script } from 'node:vm';

const SLOT = Symbol.for('yeow.watched');
const entry = new Script(`globalThis[Symbol.for('yeow.watched')]()`);
const NEVER_CHANGED = new Int32Array(new SharedArrayBuffer(4));

let deadlineMs = Number.POSITIVE_INFINITY;

/**
 * Runs `work`, and stops it wherever it is once `limitMs` have passed: no `catch` or `finally` runs. Returns whether
 * it finished. Each call starts a thread, which costs as much as a hundred units.
 */
export function watched(limitMs: number, work: () => void): boolean {
  Reflect.set(globalThis, SLOT, work);
  deadlineMs = performance.now() + limitMs;
  try {
    entry.runInThisContext({ timeout: Math.ceil(limitMs), displayErrors: false });
    return true;
  } catch (error) {
    if (Object(error).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return false;
    throw error;
  } finally {
    deadlineMs = Number.POSITIVE_INFINITY;
  }
}

/**
 * Work whose time is up goes no further than this. The watchdog strikes only once, and Node swallows a strike that
 * lands in its bookkeeping of a rejected promise. The main thread then ends the worker, but only one that is silent.
 */
export function haltIfOverdue(): void {
  if (performance.now() >= deadlineMs) Atomics.wait(NEVER_CHANGED, 0, 0);
}
