import { once } from 'node:events';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import protocol, { type Client } from 'minecraft-protocol';
import { offer } from './remote.ts';

const version = '1.21.11';
const port = Number(process.argv[2]);
const serializer = protocol.createSerializer({
  state: protocol.states.PLAY,
  isServer: true,
  version,
  customPackets: {},
});
const [KEEP_ALIVE] = serializer.createPacketBuffer({ name: 'keep_alive', params: { keepAliveId: 0n } });

const clients: Client[] = [];
const received = { packets: 0, bytes: 0 };

/** Once in the world, a client counts packets without parsing them, or so many would take the server's cores. */
async function join(username: string): Promise<void> {
  const client = protocol.createClient({ host: '127.0.0.1', port, username, version, auth: 'offline' });
  client.on('end', () => process.exit(1));
  const [{ teleportId }] = await once(client, 'position');
  client.write('teleport_confirm', { teleportId });
  clients.push(client);
  const { splitter, decompressor } = client as unknown as Record<'splitter' | 'decompressor', Duplex>;
  splitter.unpipe(decompressor);
  splitter.on('data', (frame: Buffer) => {
    received.packets++;
    if (frame[0] === 0 && frame[1] === KEEP_ALIVE) decompressor.write(frame);
  });
  splitter.resume();
  client.socket.on('data', ({ length }) => {
    received.bytes += length;
  });
}

const actions = {
  async join(count: number): Promise<void> {
    for (let number = 0; number < count; number++) await join(`Player${number}`);
  },

  /** From now on, each turns a little this often, which is a move. */
  async wander(everyMs: number): Promise<void> {
    let yaw = 0;
    setInterval(() => {
      yaw = (yaw + 1) % 360;
      for (const client of clients) client.write('look', { yaw, pitch: 0, flags: { onGround: true } });
    }, everyMs);
  },

  /** What all have received since the last call, after a moment for what is on its way. */
  async takeReceived(afterMs: number): Promise<typeof received> {
    await sleep(afterMs);
    const taken = { ...received };
    Object.assign(received, { packets: 0, bytes: 0 });
    return taken;
  },
};

export type CrowdActions = typeof actions;

offer(actions);
