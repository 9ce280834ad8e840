import { realm } from '../realm.ts';
import { isFailure } from '../tasks.ts';

/** Sends an async frame at once, so that calls keep their order whether or not each is awaited. */
export async function ask<Result>(
  channel: 'fs' | 'assets' | 'config',
  operation: string,
  args: object,
): Promise<Result> {
  const { promise, resolve } = Promise.withResolvers<unknown>();
  const cb = realm._registerCallback(resolve);
  const refusal = realm.$send(channel, operation, { ...args, cb });
  if (isFailure(refusal)) realm._unregisterCallback(cb);
  const reply = isFailure(refusal) ? refusal : await promise;
  // Made here, after the wait, so that its stack shows who was awaiting.
  if (isFailure(reply)) throw new Error(reply.err);
  return reply as Result;
}
