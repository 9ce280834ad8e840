import { fork } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import type { ClientActions } from './clients-process.ts';

export interface Clients extends Disposable {
  ask<A extends keyof ClientActions>(action: A, value: number): Promise<Awaited<ReturnType<ClientActions[A]>>>;
}

/**
 * Joins light protocol clients, in another process, and resolves when they have their chunks. A lone watcher only
 * counts, so it yields to the server: a real client would not be taking its cores.
 */
export async function joinClients(port: number, role: 'watch' | 'chat'): Promise<Clients> {
  const child = fork(new URL('clients-process.ts', import.meta.url), [String(port), role]);
  if (role === 'watch' && child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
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
