import type { Callback } from '@yeow/frames';
import type { Channel, ChannelContext } from '../channel.ts';
import { Courier } from '../courier.ts';
import { Outflow } from '../outflow.ts';
import { Unfinished } from '../unfinished.ts';

/** Before the unload hooks, for the async handlers of messages. */
const LAST_HANDLERS_MS = 2000;

/**
 * Gives a worker its extra globals and its parent's messages. It must come before the worker's code. What it returns
 * waits a little for the messages that are still being handled.
 */
export function prepareWorker(context: ChannelContext, workerName: string): () => Promise<void> {
  const { settings, realm, callbacks, link, timers } = context;
  const courier = new Courier(realm, callbacks);
  const handlers = new Unfinished<object>();
  const onMessage = realm.install(installWorkerGlobals)(workerName, settings.owner, (handling, isDone) => {
    if (isDone) handlers.delete(handling);
    else handlers.set(handling);
  });
  link.listen('worker', (parcel) => {
    if (parcel.kind === 'message') courier.deliver(onMessage, parcel.json);
  });
  return () => handlers.drain(timers, LAST_HANDLERS_MS);
}

/** The `worker` channel inside a worker. */
export function openInside(context: ChannelContext): Channel {
  const messages = new Outflow(context, 'messages');
  return {
    serve({ operation, args }) {
      if (operation !== 'postToMain') throw new Error('workers cannot create workers');
      messages.send('worker:postToMain', { json: JSON.stringify(args.msg ?? null) });
      return null;
    },
    waiterKey: () => 'cb',
    drain: () => messages.sequence.drain(),
  };
}

/** Evaluated in the worker's realm, so it can use nothing from this module. */
function installWorkerGlobals(
  name: string,
  parent: string,
  track: (handling: object, isDone: boolean) => void,
): Callback {
  const globals = Object.assign(globalThis, {
    __workerId: name,
    __workerMain: parent,
    _workerOnMessage: (_message: unknown): unknown => undefined,
  });
  return (message) => {
    const handling = globals._workerOnMessage(message);
    if (!(handling instanceof Promise)) return;
    track(handling, false);
    void handling.finally(() => track(handling, true));
  };
}
