import { describe, logError } from '../log.ts';
import { realm } from '../realm.ts';
import { keep, ServiceError, sendAndWait, sendNow, serviceError } from './frames.ts';

/** A service that the plugin provides. */
export interface ServiceResult {
  /** What callers name. For a public service it is the `refName`. */
  readonly serviceId: string;
  /** For {@link servicePublish}. Whoever has it can publish as the service. */
  readonly token: string;
}

/** Answers a request. What it returns or resolves to is the reply, and what it throws rejects the caller. */
export type ServiceHandler<Body = unknown> = (path: string, body: Body) => unknown;

interface Request {
  readonly requestId: string;
  readonly path: string;
  /** JSON text. */
  readonly body: string;
}

/**
 * Lets other plugins send requests to this one. The service is there as soon as this has been called, and is removed
 * when the plugin unloads. It rejects if the name is taken. A service that is not public gets a random suffix instead.
 *
 * To refuse a request, throw a {@link ServiceError}. Any other error also reaches the caller, and is logged as a bug.
 *
 * @example
 * const { token } = await registerService<{ uuid: string }>('homes', (path, { uuid }) => {
 *   if (path !== '/count') throw new ServiceError(`There is no ${path}`);
 *   return homes.get(uuid)?.length ?? 0;
 * });
 */
export async function registerService<Body = unknown>(
  refName: string,
  onRequest: ServiceHandler<Body>,
  isPublic = true,
): Promise<ServiceResult> {
  if (typeof onRequest !== 'function') {
    throw new TypeError(`Service "${refName}" has no handler. Call registerService(name, (path, body) => ...).`);
  }
  const cb = keep(async ({ requestId, path, body }: Request) => {
    let reply: unknown;
    try {
      reply = await onRequest(path, JSON.parse(body));
    } catch (error) {
      if (!(error instanceof ServiceError)) logError(error, `the service ${refName}`);
      reply = { err: (error instanceof Error && error.message) || describe(error) || 'The service failed.' };
    }
    realm.$send('service', { t: 'response', requestId, body: reply });
  });
  return sendNow('service', { t: 'register', refName, onRequest: cb, public: isPublic }, serviceError, cb);
}

/**
 * Asks a service, and gives its reply. Both bodies are copied as JSON. It rejects with a {@link ServiceError} if there
 * is no such service, if that refuses, or if its plugin stops before it answers. There is no timeout.
 *
 * @example
 * const count = await serviceRequest<number>('homes', '/count', { uuid: player.uuid });
 */
export function serviceRequest<Reply = unknown>(serviceId: string, path: string, body?: unknown): Promise<Reply> {
  return sendAndWait('service', (requestId) => ({ t: 'request', serviceId, path, body, requestId }), serviceError);
}

/**
 * Calls `handler` whenever the service publishes at exactly that path. The service need not exist yet. The
 * subscription lasts through its provider's reloads, and ends if that is unloaded. Returns a function that ends it.
 *
 * @example
 * const stop = serviceSubscribe<{ uuid: string }>('homes', '/added', ({ uuid }) => log.info(uuid, 'has a new home'));
 */
export function serviceSubscribe<Body = unknown>(
  serviceId: string,
  eventPath: string,
  handler: (body: Body, eventPath: string) => unknown,
): () => void {
  const cb = keep(({ body }: { body: Body }) => handler(body, eventPath));
  sendNow('service', { t: 'subscribe', serviceId, eventPath, cb }, serviceError, cb);
  return () => {
    realm._unregisterCallback(cb);
    realm.$send('service', { t: 'unsubscribe', serviceId, eventPath, only: cb });
  };
}

/**
 * Tells the service's subscribers, without waiting for them. It throws if `body` cannot be sent, or too many events
 * are waiting. An unknown token is ignored.
 *
 * @example
 * servicePublish(token, '/added', { uuid: player.uuid });
 */
export function servicePublish(token: string, eventPath: string, body?: unknown): void {
  sendNow('service', { t: 'publish', token, eventPath, body }, serviceError);
}
