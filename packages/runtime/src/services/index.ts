import type { OpenFacility } from '../plugins/facility.ts';
import { channelRoute } from '../tasks/channel-route.ts';
import { Directory } from './directory.ts';
import { Natives } from './natives.ts';
import { Nursery } from './nursery.ts';
import { Provisions } from './provisions.ts';
import { type Question, Requests } from './requests.ts';
import { Subscriptions } from './subscriptions.ts';

const TOPIC = { serviceId: 'name', eventPath: 'name' } as const;

/**
 * The main thread's side of the `service` channel. It routes bodies as JSON text, and parses none.
 * `isServerStopping` decides the reason that native children are given.
 */
export function serviceFacility(isServerStopping: () => boolean): OpenFacility {
  const directory = new Directory();
  const nursery = new Nursery();
  const subscribers = new Set<Subscriptions>();

  return (instance, commons) => {
    const { connection } = instance;
    const requests = new Requests(connection);
    const provisions = new Provisions(directory, requests);
    const natives = new Natives(instance, commons, provisions, nursery);
    const subscriptions = new Subscriptions(connection);
    subscribers.add(subscriptions);
    let hasSuccessor = false;

    function ask(question: Question): unknown {
      const service = directory.get(question.serviceId);
      return service ? requests.ask(service.provider, question) : { err: `Service not found: ${question.serviceId}` };
    }

    function publish(token: string, eventPath: string, json: string): void {
      const service = directory.withToken(token);
      if (service)
        for (const subscriber of subscribers) subscriber.offer(connection, service.serviceId, eventPath, json);
    }

    return {
      routes: [
        ...natives.routes,
        channelRoute('service:register', { refName: 'name', isPublic: 'boolean' }, (p) =>
          provisions.add(p.refName, p.isPublic),
        ),
        channelRoute('service:request', { ticket: 'number', serviceId: 'name', path: 'name', json: 'text' }, (p) => {
          const { ticket, serviceId, path, json } = p;
          return ask({ kind: 'request', ticket, serviceId, consumer: instance.name, path, json });
        }),
        channelRoute('service:awaitReady', { ticket: 'number', serviceId: 'name' }, ({ ticket, serviceId }) =>
          ask({ kind: 'awaitReady', ticket, serviceId }),
        ),
        channelRoute('service:response', { ticket: 'number', json: 'text' }, (p) => requests.answer(p.ticket, p.json)),
        channelRoute('service:subscribe', { ...TOPIC, callbackId: 'name' }, (p) =>
          subscriptions.add(p.serviceId, p.eventPath, p.callbackId),
        ),
        channelRoute('service:unsubscribe', { ...TOPIC, only: 'name' }, (p) =>
          subscriptions.remove(p.serviceId, p.eventPath, p.only),
        ),
        channelRoute('service:publish', { token: 'text', eventPath: 'name', json: 'text' }, (p) =>
          publish(p.token, p.eventPath, p.json),
        ),
      ],

      withdraw(departure) {
        subscribers.delete(subscriptions);
        subscriptions.close();
        requests.withdraw();
        natives.withdraw(isServerStopping() ? 'shutdown' : 'unregistered');
        provisions.withdraw();
        hasSuccessor = departure === 'replaced';
      },

      async close() {
        requests.close();
        const serviceIds = provisions.close();
        // Those who listened to a plugin that is being replaced go on to hear its successor.
        for (const serviceId of hasSuccessor ? [] : serviceIds) {
          for (const subscriber of subscribers) subscriber.removeService(serviceId);
        }
        await natives.close();
      },
    };
  };
}
