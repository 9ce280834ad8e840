import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import protocol, { type Client } from 'minecraft-protocol';
import { offer } from './remote.ts';

/** At view distance 4, with the extra ring. */
const CHUNKS_IN_VIEW = 11 * 11;

const port = Number(process.argv[2]);
const role = process.argv[3];
let blockChanges = 0;

async function join(username: string): Promise<Client> {
  const client = protocol.createClient({ host: '127.0.0.1', port, username, version: '1.21.11', auth: 'offline' });
  client.on('position', ({ teleportId }) => client.write('teleport_confirm', { teleportId }));
  client.on('chunk_batch_finished', () => client.write('chunk_batch_received', { chunksPerTick: 64 }));
  client.on('end', () => process.exit(1));
  await new Promise<void>((resolve) => {
    let chunks = 0;
    client.on('map_chunk', () => {
      if (++chunks === CHUNKS_IN_VIEW) resolve();
    });
  });
  client.write('player_loaded', {});
  return client;
}

const watcher = await join('Watcher');
const talker = role === 'chat' ? await join('Talker') : watcher;
watcher.on('block_change', () => void blockChanges++);
watcher.on('multi_block_change', ({ records }) => {
  blockChanges += records.length;
});

const actions = {
  /** The block changes seen since the last call, once there are `expected` of them or they have stopped coming. */
  async countBlockChanges(expected: number): Promise<number> {
    for (let before = -1; blockChanges < expected && blockChanges !== before; await sleep(500)) before = blockChanges;
    const seen = blockChanges;
    blockChanges = 0;
    return seen;
  },

  /** Milliseconds from one client's sending a chat line to the other's receiving it, for line after line. */
  async chat(forMs: number): Promise<number[]> {
    const tripsMs: number[] = [];
    for (const endMs = performance.now() + forMs; performance.now() < endMs; await sleep(37)) {
      const startMs = performance.now();
      talker.chat('ping');
      await once(watcher, 'system_chat');
      tripsMs.push(performance.now() - startMs);
    }
    return tripsMs;
  },
};

export type ClientActions = typeof actions;

await sleep(200);
offer(actions);
