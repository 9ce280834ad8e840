import type { MessagePort, Worker } from 'node:worker_threads';
import type { Endpoint } from 'comlink';

/**
 * Either end of a worker's own port, as the event target that comlink expects. A port is one already, but for its first
 * `MessageEvent` Node loads all of undici, which takes as long as starting the thread. Comlink never removes its listener.
 */
export function endpointOf(end: Worker | MessagePort): Endpoint {
  return {
    postMessage: (message) => end.postMessage(message),
    addEventListener: (_type: string, listener: (event: { data: unknown }) => void) =>
      end.on('message', (data) => listener({ data })),
    removeEventListener: () => end.removeAllListeners('message'),
  };
}
