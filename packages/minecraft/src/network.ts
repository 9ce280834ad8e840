import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import type { Game, Log } from '@yeow/game';
import { DEFAULT_LIMITS, type Limits } from './limits.ts';
import type { Verify } from './login/authentication.ts';
import { makeServerKey } from './login/encryption.ts';
import { type Reception, receive } from './login/login.ts';
import { Encoder } from './play/encoder.ts';
import { keepAlive } from './play/keep-alive.ts';
import { followOutfit, type OutfitRelay } from './play/outfit.ts';
import { play } from './play/session.ts';
import { useModifiedUtf8 } from './text/index.ts';
import { Connection } from './wire/connection.ts';
import { compileSerializers } from './wire/protocol.ts';

export interface NetworkOptions {
  readonly host: string;
  /** 0 picks a free one. */
  readonly port: number;
  /** Packets of at least this many bytes are compressed. A negative number turns compression off. */
  readonly compressionThreshold: number;
  readonly log: Log;
  /** Turns online mode on. */
  readonly verify?: Verify | undefined;
  /** Keeps clients' addresses out of the log. */
  readonly hidesAddresses?: boolean;
  readonly limits?: Partial<Limits>;
}

export interface Network {
  readonly port: number;
  /** Lets players in. Until then a login is told that the server is starting. */
  admit(): void;
  /** Stops listening and ends every connection, once it has been sent what was queued for it. */
  close(): Promise<void>;
}

/** Serves the game to Minecraft clients. Rejects with the socket's error, such as one with the code `EADDRINUSE`. */
export async function listen(game: Game, options: NetworkOptions): Promise<Network> {
  const { host, port, compressionThreshold, log, verify, hidesAddresses } = options;
  const onlineMode = verify && { key: await makeServerKey(), verify, log };
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  compileSerializers();
  useModifiedUtf8();
  const encoder = new Encoder(game, compressionThreshold);
  const connections = new Set<Connection>();
  const loginDeadlines = new Map<Connection, NodeJS.Timeout>();
  let isAdmitting = false;

  const stopWaitingFor = (connection: Connection): void => {
    clearTimeout(loginDeadlines.get(connection));
    loginDeadlines.delete(connection);
  };
  const receptionOf = (relayOutfit: OutfitRelay): Reception => ({
    game,
    compressionThreshold,
    onlineMode,
    log,
    isAdmitting: () => isAdmitting,
    play(connection, profile) {
      stopWaitingFor(connection);
      const controls = play(connection, profile, game, encoder);
      keepAlive(connection, limits, controls.setLatency);
      relayOutfit(controls);
    },
  });

  const server = createServer({ noDelay: true }, (socket) => {
    const connection = new Connection(socket, limits, log, hidesAddresses);
    connections.add(connection);
    connection.closed.then(() => {
      connections.delete(connection);
      stopWaitingFor(connection);
    });
    // The oldest gives way, so that idle sockets cannot keep players out.
    const [oldest] = loginDeadlines.keys();
    if (oldest && loginDeadlines.size >= limits.maxLoggingIn) {
      stopWaitingFor(oldest);
      oldest.drop(`it was the oldest of ${limits.maxLoggingIn} connections that had not logged in`);
    }
    const giveUp = (): void => connection.drop(`it did not log in within ${limits.loginTimeoutMs} ms`);
    loginDeadlines.set(connection, setTimeout(giveUp, limits.loginTimeoutMs));
    receive(connection, receptionOf(followOutfit(connection)));
  });
  await once(server.listen({ host, port }), 'listening');
  server.on('error', (error) => log.error(`Accepting a connection failed: ${error.message}`));

  return {
    port: (server.address() as AddressInfo).port,
    admit() {
      isAdmitting = true;
    },
    async close() {
      server.close();
      for (const connection of connections) connection.disconnect({ text: 'Server closed' });
      await Promise.all([...connections].map(({ closed }) => closed));
    },
  };
}
