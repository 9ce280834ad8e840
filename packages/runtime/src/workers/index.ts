import { describeLimit, type Failure, MAX_MESSAGES, MAX_WORKERS, mistakeInWorkerName } from '@yeow/frames';
import type { Commons } from '../plugins/commons.ts';
import type { Departure, Facility, OpenFacility } from '../plugins/facility.ts';
import type { Instance } from '../plugins/instance.ts';
import { channelRoute } from '../tasks/channel-route.ts';
import { type Family, type Outcome, Slot } from './slot.ts';

const MAX_RUNNING = 8;

const ORDER = { ticket: 'number', name: 'name' } as const;

/** The main thread's side of the `worker` channel. */
export function workerFacility(): OpenFacility {
  /** By the `worker` of each instance's spec. */
  const homes = new WeakMap<object, Slot>();
  return (instance, commons) => {
    const home = instance.spec.worker && homes.get(instance.spec.worker);
    return home ? asWorker(instance, home) : asParent(instance, commons, homes);
  };
}

function asWorker({ connection }: Instance, { name, toParent }: Slot): Facility {
  const postToMain = channelRoute('worker:postToMain', { json: 'text' }, ({ json }) => {
    if (!toParent.isAt(MAX_MESSAGES)) return toParent.post({ kind: 'message', name, json });
    const unread = describeLimit(MAX_MESSAGES, 'messages');
    connection.warn('unread by parent', `Its plugin has not read ${unread}, so further ones are dropped.`);
  });
  return { routes: [postToMain], withdraw() {}, async close() {} };
}

function asParent(parent: Instance, commons: Commons, homes: WeakMap<object, Slot>): Facility {
  const slots = new Map<string, Slot>();
  let departure: Departure = 'unloaded';

  const family: Family = {
    parent,
    commons,
    crowding() {
      const running = [...slots.values()].filter(({ isRunning }) => isRunning).length;
      return running < MAX_RUNNING ? undefined : { err: `A plugin can run ${MAX_RUNNING} workers. Unload one first.` };
    },
    specOf(slot, code) {
      const worker = { name: slot.name, code };
      homes.set(worker, slot);
      return { ...parent.spec, worker };
    },
  };

  function enqueue(
    { ticket, name }: { ticket: number; name: string },
    text: string,
    operation: (slot: Slot) => Outcome | Promise<Outcome>,
  ): Failure | null {
    if (!slots.has(name)) {
      const err = slots.size < MAX_WORKERS ? mistakeInWorkerName(name) : `A plugin can create ${MAX_WORKERS} workers.`;
      if (err !== undefined) return { err };
      slots.set(name, new Slot(name, family));
    }
    const slot = slots.get(name) as Slot;
    return slot.enqueue(ticket, text.length, () => operation(slot));
  }

  return {
    routes: [
      channelRoute('worker:load', { ...ORDER, code: 'text' }, (p) => enqueue(p, p.code, (slot) => slot.load(p.code))),
      channelRoute('worker:reload', { ...ORDER, code: 'text' }, (p) =>
        enqueue(p, p.code, (slot) => slot.reload(p.code)),
      ),
      channelRoute('worker:unload', ORDER, (p) => enqueue(p, '', (slot) => slot.unload('unloaded'))),
      channelRoute('worker:post', { ...ORDER, json: 'text' }, (p) => enqueue(p, p.json, (slot) => slot.post(p.json))),
    ],
    // The workers outlast their plugin's unload hooks, which may still need them.
    withdraw(reason) {
      departure = reason;
    },
    async close() {
      await Promise.all(slots.values().map((slot) => slot.close(departure)));
    },
  };
}
