import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { ClientActions } from './clients-process.ts';

export interface Clients extends Disposable {
  ask<A extends keyof ClientActions>(action: A, value: number): Promise<Awaited<ReturnType<ClientActions[A]>>>;
}

/** Joins light protocol clients, in another process, and resolves when they have their chunks. */
export async function joinClients(port: number, count: number): Promise<Clients> {
  const child = fork(new URL('clients-process.ts', import.meta.url), [String(port), String(count)]);
  const onExit = (): void => void Promise.reject(new Error('The clients have ended early.'));
  child.once('exit', onExit);
  await once(child, 'message');
  return {
    async ask(action, value) {
      child.send({ action, value });
      return (await once(child, 'message'))[0];
    },
    [Symbol.dispose]: () => void child.off('exit', onExit).kill(),
  };
}
