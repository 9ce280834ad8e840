import type * as Diagnostics from 'node:diagnostics_channel';
import type * as Net from 'node:net';
import { loadLibrary } from '../../library.ts';

/** The step of `listen` that binds. Node keeps it under this name for the libraries that wrap it. */
interface Bindable extends Net.Server {
  _listen2(address: string | null, port: number, family: number): void;
}

const FAILURES = 'tracing:net.server.listen:error';

const ADVICE: Readonly<Record<string, string>> = {
  EADDRINUSE: 'Choose another port, or 0 for any free one.',
  EACCES: 'Choose a port above 1023.',
  EADDRNOTAVAIL: '"host" must be an address of this machine.',
};

/**
 * Binds at once, and returns the port. `listen` would first look a host up, even a literal one, and emits a failure
 * only on the next tick; but that is published for diagnostics as it happens. Without a host, Node binds every
 * interface, over IPv4 alone on a machine that has no IPv6.
 */
export function bindNow(server: Net.Server, port: number, host: string | undefined): number {
  const address = host === 'localhost' ? '127.0.0.1' : (host ?? null);
  const family = address === null ? 4 : loadLibrary<typeof Net>('node:net').isIP(address);
  if (family === 0) throw new Error(`"host" must be an IP address or localhost, not ${JSON.stringify(host)}`);

  const { subscribe, unsubscribe } = loadLibrary<typeof Diagnostics>('node:diagnostics_channel');
  let failure: NodeJS.ErrnoException | undefined;
  const onFailure = (message: unknown): void => {
    failure = (message as { error: Error }).error;
  };
  subscribe(FAILURES, onFailure);
  try {
    (server as Bindable)._listen2(address, port, family);
  } finally {
    unsubscribe(FAILURES, onFailure);
  }
  if (server.listening) return (server.address() as Net.AddressInfo).port;
  throw new Error(`Cannot listen on port ${port} (${failure?.message}). ${ADVICE[failure?.code ?? ''] ?? ''}`.trim());
}
