import { EventEmitter, once } from 'node:events';
import protocol, { type Client } from 'minecraft-protocol';
import type { Destination } from './clients.ts';
import { compileProtocol } from './compile-protocol.ts';
import { offer } from './remote.ts';

const { port, version, viewDistance, chunksInView }: Destination = JSON.parse(process.argv[2] ?? '');
/** A server that is busy with the work being measured sends no keep-alives. */
const SILENCE_MS = 600_000;

const progress = new EventEmitter();
const chunks = new Set<string>();
const blocks = new Set<number>();
let joined = 0;
let latest: Client | undefined;

function see(x: number, y: number, z: number): void {
  blocks.add(((x & 1023) << 19) | ((z & 1023) << 9) | (y & 511));
}

/** Waits until a set has this many members, and empties it. */
async function fills(seen: Set<unknown>, count: number): Promise<void> {
  while (seen.size < count) await once(progress, 'progress');
  seen.clear();
}

function connect(): Client {
  const client = protocol.createClient({
    host: '127.0.0.1',
    port,
    version,
    username: `Visitor${joined++}`,
    auth: 'offline',
    checkTimeoutInterval: SILENCE_MS,
  });
  client.on('end', () => process.exit(1));
  client.on('login', () => {
    const settings = { locale: 'en_us', chatFlags: 0, skinParts: 0, mainHand: 1, particleStatus: 'all' };
    client.write('settings', { ...settings, viewDistance });
  });
  client.on('position', ({ teleportId }) => client.write('teleport_confirm', { teleportId }));
  client.on('chunk_batch_finished', () => client.write('chunk_batch_received', { chunksPerTick: 64 }));
  // flying-squid holds back most of the view until a client that has spawned moves or looks.
  client.once('update_health', () => {
    client.write('player_loaded', {});
    client.write('look', { yaw: 0, pitch: 0, flags: { onGround: true } });
  });
  client.on('map_chunk', ({ x, z }) => {
    chunks.add(`${x},${z}`);
    progress.emit('progress');
  });
  client.on('block_change', ({ location: { x, y, z } }) => {
    see(x, y, z);
    progress.emit('progress');
  });
  client.on('multi_block_change', ({ chunkCoordinates: { x, y, z }, records }) => {
    for (const cell of records) see(x * 16 + ((cell >> 8) & 15), y * 16 + (cell & 15), z * 16 + ((cell >> 4) & 15));
    progress.emit('progress');
  });
  return client;
}

const actions = {
  /** Milliseconds from connecting until the whole view has come. The client stays. */
  async join(): Promise<number> {
    const startMs = performance.now();
    latest = connect();
    await fills(chunks, chunksInView);
    return performance.now() - startMs;
  },

  async leave(): Promise<void> {
    if (!latest) return;
    latest.removeAllListeners('end').end();
    await once(latest, 'end');
  },

  /** Resolves when a whole new view has come. */
  seeView: (): Promise<void> => fills(chunks, chunksInView),

  /** Resolves when changes to this many distinct blocks have come, since it last resolved. */
  seeBlocks: (count: number): Promise<void> => fills(blocks, count),
};

export type VisitorActions = typeof actions;

compileProtocol(protocol, version, false);
offer(actions);
