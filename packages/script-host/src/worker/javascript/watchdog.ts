import { Script } from 'node:vm';

const SLOT = Symbol.for('yeow.watched');
const entry = new Script(`globalThis[Symbol.for('yeow.watched')]()`);

/**
 * Runs `work`, and stops it wherever it is once `limitMs` have passed: no `catch` or `finally` runs. Returns whether
 * it finished. Each call starts a thread, which costs as much as a hundred units.
 *
 * It strikes only once, and Node swallows a strike that lands in its bookkeeping of a rejected promise. The main
 * thread's own deadline covers that.
 */
export function watched(limitMs: number, work: () => void): boolean {
  Reflect.set(globalThis, SLOT, work);
  try {
    entry.runInThisContext({ timeout: Math.ceil(limitMs), displayErrors: false });
    return true;
  } catch (error) {
    if (Object(error).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return false;
    throw error;
  }
}
