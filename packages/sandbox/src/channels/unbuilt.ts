import type { Failure } from '@yeow/frames';
import type { Answer, Request } from './channel.ts';

export const UNBUILT_CHANNELS = ['fs', 'assets', 'http', 'util', 'service', 'worker'];

/** Fails every frame of a channel of the contract that this version does not serve. */
export function unbuiltChannel(name: string, answer: Answer): (request: Request) => Failure | null {
  const failure = { err: `The ${name} channel is not built in this version of Yeow.` };
  return ({ operation, args, cb }) => {
    const waiting = name === 'service' && operation === 'request' ? args.requestId : cb;
    if (typeof waiting !== 'string' || operation === 'subscribe') return failure;
    answer(waiting, failure);
    return null;
  };
}
