import type { Callback } from '@yeow/frames';
import type { Channel, ChannelContext } from '../channel.ts';
import { Courier } from '../courier.ts';
import { Outflow } from '../outflow.ts';

/** Gives a worker its extra globals and its parent's messages. It must come before the worker's code. */
export function prepareWorker({ settings, realm, callbacks, link }: ChannelContext, workerName: string): void {
  const courier = new Courier(realm, callbacks);
  const onMessage = realm.install(installWorkerGlobals)(workerName, settings.owner);
  link.listen('worker', (parcel) => {
    if (parcel.kind === 'message') courier.deliver(onMessage, parcel.json);
  });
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
function installWorkerGlobals(name: string, parent: string): Callback {
  const globals = Object.assign(globalThis, {
    __workerId: name,
    __workerMain: parent,
    _workerOnMessage: (_message: unknown): unknown => undefined,
  });
  return (message) => globals._workerOnMessage(message);
}
