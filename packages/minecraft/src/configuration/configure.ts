import type { EventEmitter } from 'node:events';
import protocol, { type Client } from 'minecraft-protocol';
import { closingPackets, type KnownPack, openingPackets } from './packets.ts';

/** How long the whole exchange may take. minecraft-protocol's own timers cover the login and play states only. */
const TIMEOUT_MS = 30_000;

type Peer = EventEmitter & Pick<Client, 'username' | 'state' | 'ended' | 'end' | 'writeRaw'>;

export interface ConfigureOptions {
  /** The server's name on the client's debug screen. */
  readonly brand: string;
  readonly timeoutMs?: number;
}

/**
 * Takes a client from login to the play state. Call it synchronously once `success` is written, which on
 * minecraft-protocol's own server is in the `login` event. There it replaces the library's exchange, so the
 * `playerJoin` event never fires: await this instead.
 *
 * It rejects if the connection ends first, and ends one that takes longer than `timeoutMs` (30 s).
 */
export function configure(client: Peer, { brand, timeoutMs = TIMEOUT_MS }: ConfigureOptions): Promise<void> {
  const { promise, resolve, reject } = Promise.withResolvers<void>();
  const send = (packets: readonly Buffer[]): void => {
    for (const packet of packets) client.writeRaw(packet);
  };
  const fail = (reason: string): void =>
    reject(new Error(`The connection of ${client.username} ended during configuration: ${reason}`));
  const deadline = setTimeout(() => {
    const reason = `no answer within ${timeoutMs} ms`;
    fail(reason);
    client.end(reason);
  }, timeoutMs);

  if (client.ended) fail('it had already closed');
  client.once('end', fail);

  // Callbacks and not awaits: the state must change before the next packet of the same read is parsed.
  client.removeAllListeners('login_acknowledged');
  client.once('login_acknowledged', () => {
    client.state = protocol.states.CONFIGURATION;
    send(openingPackets(brand));
    client.once('select_known_packs', ({ packs }: { packs: KnownPack[] }) => {
      send(closingPackets(packs));
      client.once('finish_configuration', () => {
        client.state = protocol.states.PLAY;
        resolve();
      });
    });
  });

  return promise.finally(() => {
    clearTimeout(deadline);
    client.off('end', fail);
  });
}
