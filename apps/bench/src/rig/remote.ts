import { fork } from 'node:child_process';
import { once } from 'node:events';

type Actions = Record<string, (value: never) => Promise<unknown>>;

/** Another process, which does one action at a time. */
export interface Remote<A extends Actions> extends Disposable {
  readonly pid: number | undefined;
  ask<Name extends keyof A>(action: Name, value: Parameters<A[Name]>[0]): Promise<Awaited<ReturnType<A[Name]>>>;
}

/** Resolves when the program has called `offer`. Its standard output is dropped, as this process's holds the rows. */
export async function startRemote<A extends Actions>(program: URL, args: readonly string[]): Promise<Remote<A>> {
  const child = fork(program, args, { stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
  const onExit = (): void => void Promise.reject(new Error(`${program} has ended early.`));
  child.once('exit', onExit);
  await once(child, 'message');
  return {
    pid: child.pid,
    async ask(action, value) {
      child.send({ action, value });
      return (await once(child, 'message'))[0];
    },
    [Symbol.dispose]: () => void child.off('exit', onExit).kill('SIGKILL'),
  };
}

/** The other end. An action's result goes as JSON, so one that has none gives null. */
export function offer(actions: Actions): void {
  process.on('message', async ({ action, value }: { action: string; value: never }) => {
    process.send?.((await actions[action]?.(value)) ?? null);
  });
  process.on('disconnect', () => process.exit());
  process.send?.('ready');
}
