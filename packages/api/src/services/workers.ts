import { keep, sendAndWait, sendNow } from './frames.ts';

/** What a worker runs: a script among the plugin's assets, or a script's text. */
export type WorkerSource =
  | {
      /** Such as `getAssetsPath('workers/paths.js')`, for a worker named in the `workers` of `yeow.json`. */
      readonly entry: string;
    }
  | {
      /** A classic script, without imports. */
      readonly code: string;
    };

/** A worker's name, which is unique in its plugin and not `main`, and what it runs. */
export type WorkerOptions = WorkerSource & {
  /** The log shows it as `<plugin>.<name>`. */
  readonly name: string;
};

/** A further thread of the plugin. Its calls take effect in the order made, whether or not they are awaited. */
export interface Worker<ToWorker = unknown, FromWorker = unknown> {
  /** Its name. */
  readonly id: string;
  /** Starts it, and runs its init and load hooks. Does nothing if it is running. One that has failed starts anew. */
  load(): Promise<void>;
  /** Runs its unload hooks, and ends its thread. It can be loaded again. */
  unload(): Promise<void>;
  /** Unloads and loads it, with other code if that is given. It must be running. */
  reload(source?: WorkerSource): Promise<void>;
  /** Resolves when a JSON copy of the message is queued for the worker. Rejects if that is not loaded. */
  postMessage(message: ToWorker): Promise<void>;
  /** Sets the one handler for what the worker posts. */
  onMessage(handler: (message: FromWorker) => unknown): void;
}

/** For `instanceof`. Only {@link createWorker} makes one. */
export const Worker = class {} as unknown as abstract new () => Worker;

const workerRealm = globalThis as { __workerId?: string; _workerOnMessage?: (message: never) => unknown };

const errorOf = ({ err }: { err: unknown }): Error => new Error(String(err));

/**
 * Defines a worker, without starting it. It has the whole API, with its own events, commands, services and timers,
 * and shares the plugin's files and permissions. It ends with the plugin.
 *
 * @example
 * const paths = createWorker<Query, Route>({ name: 'paths', entry: getAssetsPath('workers/paths.js') });
 * paths.onMessage((route) => follow(route));
 * await paths.load();
 * await paths.postMessage({ from, to });
 */
export function createWorker<ToWorker = unknown, FromWorker = unknown>(
  options: WorkerOptions,
): Worker<ToWorker, FromWorker> {
  const { name } = options;
  let handler: ((message: FromWorker) => unknown) | undefined;
  const msgCb = keep((message: FromWorker) => handler?.(message));
  sendNow('worker', { t: 'create', p: { ...options, msgCb } }, errorOf, msgCb);

  async function order(t: string, more?: object): Promise<void> {
    await sendAndWait('worker', (cb) => ({ t, p: { ...more, name, cb } }), errorOf);
  }
  const members: Worker<ToWorker, FromWorker> = {
    id: name,
    load: () => order('load'),
    unload: () => order('unload'),
    reload: (source) => order('reload', source),
    postMessage: (msg) => order('post', { msg }),
    onMessage(next) {
      handler = next;
    },
  };
  return Object.setPrototypeOf(members, Worker.prototype);
}

/**
 * Inside a worker, sets the one handler for what its plugin posts. Elsewhere it throws.
 *
 * @example
 * onMessage<Query>(({ from, to }) => postMessage(findRoute(from, to)));
 */
export function onMessage<Message = unknown>(handler: (message: Message) => unknown): void {
  requireWorker('onMessage');
  workerRealm._workerOnMessage = handler;
}

/** Inside a worker, sends a JSON copy of the message to its plugin. Elsewhere it throws. */
export function postMessage(message: unknown): void {
  requireWorker('postMessage');
  sendNow('worker', { t: 'postToMain', p: { msg: message } }, errorOf);
}

function requireWorker(method: string): void {
  if (workerRealm.__workerId !== undefined) return;
  throw new Error(`${method} works only inside a worker. In the plugin, use createWorker(...).${method}.`);
}
