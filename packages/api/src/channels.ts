import { realm } from './realm.ts';
import { isFailure } from './tasks.ts';

type Channel = 'fs' | 'assets' | 'config' | 'http' | 'util';

/** Sends an async frame at once, so that calls keep their order whether or not each is awaited. */
export async function ask<Result>(channel: Channel, operation: string, args: object): Promise<Result> {
  const { promise, resolve } = Promise.withResolvers<unknown>();
  const cb = realm._registerCallback(resolve);
  const refusal = realm.$send(channel, operation, { ...args, cb });
  if (isFailure(refusal)) realm._unregisterCallback(cb);
  // The error is made after the wait, so that its stack shows who was awaiting.
  return unwrap(isFailure(refusal) ? refusal : await promise);
}

/** Sends a frame that the plugin's own thread answers without waiting for anything. */
export function askNow<Result>(channel: Channel, operation: string, args: object): Result {
  return unwrap(realm.$send(channel, operation, args));
}

function unwrap<Result>(reply: unknown): Result {
  if (isFailure(reply)) throw new Error(reply.err);
  return reply as Result;
}
