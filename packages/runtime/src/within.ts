import type { Clock } from '@yeow/scheduler';

export const TIMED_OUT = Symbol('timed out');

/** Waits for something that a plugin controls, which is only safe with a limit. */
export async function within<T>(clock: Clock, limitMs: number, work: Promise<T>): Promise<T | typeof TIMED_OUT> {
  const timeout = Promise.withResolvers<typeof TIMED_OUT>();
  using _alarm = clock.after(limitMs, () => timeout.resolve(TIMED_OUT));
  return await Promise.race([work, timeout.promise]);
}
