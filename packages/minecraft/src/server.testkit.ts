import { once } from 'node:events';
import { connect } from 'node:net';
import { Game, offlineProfile } from '@yeow/game';
import protocol from 'minecraft-protocol';
import mineflayer from 'mineflayer';
import { expect, onTestFinished } from 'vitest';
import { listen, MINECRAFT_VERSION } from './index.ts';

export const host = '127.0.0.1';
export const version = MINECRAFT_VERSION;
export const uuidOf = (name) => offlineProfile(name).uuid;

/** A real game on a real socket, ticking until the test ends. No test may leave an error in its log. */
export async function startServer({ settings = {}, admit = true, ...options }: any = {}) {
  const logged = { info: [], warn: [], error: [] };
  const log = {
    info: (line) => logged.info.push(line),
    warn: (line) => logged.warn.push(line),
    error: (line) => logged.error.push(line),
  };
  const ops = new Set();
  const game = new Game({
    settings: { motd: '§aHi', maxPlayers: 5, gameMode: 'creative', viewDistance: 2, levelName: 'world', ...settings },
    operators: {
      has: (id) => ops.has(id),
      add: async ({ uuid }) => ops.add(uuid),
      remove: async (id) => ops.delete(id),
    },
    log,
    yeowVersion: 'test',
    tps: () => ({ tps1m: 20, tps5m: 20, tps15m: 20 }),
  });
  await game.ready();
  const network = await listen(game, { host, port: 0, compressionThreshold: 256, log, ...options });
  if (admit) network.admit();
  const ticker = setInterval(() => {
    game.step();
    game.flush();
  }, 20);
  const sockets = [];
  onTestFinished(async () => {
    clearInterval(ticker);
    await game.close();
    const closing = network.close();
    for (const socket of sockets) socket()?.destroy();
    await closing;
    expect(logged.error).toEqual([]);
  });
  const { port } = network;

  /** A bare protocol client that records what it gets, and confirms no teleport unless told to. */
  const client = (username, clientOptions = {}) => {
    const peer: any = protocol.createClient({ host, port, version, username, auth: 'offline', ...clientOptions });
    sockets.push(() => peer.socket);
    peer.packets = [];
    peer.on('packet', (params, { name, state }, parsed, whole) => {
      peer.packets.push({ name, state, params, bytes: whole, spareBytes: whole.length - parsed.length });
    });
    peer.errors = [];
    peer.on('error', (error) => peer.errors.push(error));
    peer.gone = new Promise((resolve) => peer.once('end', resolve));
    peer.got = (name) => peer.packets.filter((packet) => packet.name === name).map((packet) => packet.params);
    peer.confirm = () => peer.write('teleport_confirm', { teleportId: peer.got('position').at(-1).teleportId });
    return peer;
  };

  return {
    game,
    network,
    port,
    logged,
    client,
    task: (type, params = {}) => game.host.tasks[type]({ world: 'world', ...params }, { name: 'test' }),
    judge: (type, judge) => game.host.listen(type, { judge, observe: () => undefined }),
    async player(username, clientOptions = {}) {
      const peer = client(username, clientOptions);
      await once(peer, 'update_health');
      peer.confirm();
      return peer;
    },
    async bot(username) {
      const bot: any = mineflayer.createBot({ host, port, version, username, auth: 'offline' });
      sockets.push(() => bot._client.socket);
      bot.heard = [];
      bot.on('messagestr', (line) => bot.heard.push(line));
      await once(bot, 'spawn');
      return bot;
    },
    /** Sends bytes as they are, and gives all that came back by the time the server hung up. */
    async exchange(bytes) {
      const socket = connect({ host, port });
      const received = [];
      socket.on('data', (data) => received.push(data)).on('error', () => {});
      socket.write(bytes);
      await new Promise((resolve) => socket.once('close', resolve));
      return Buffer.concat(received);
    },
  };
}

export function varint(value) {
  return value >>> 0 < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...varint(value >>> 7)];
}

export const framed = (...bytes) => Buffer.from([...varint(bytes.length), ...bytes]);

export const handshake = (protocolVersion, intent, address = 'x') =>
  framed(0, ...varint(protocolVersion), ...framed(...Buffer.from(address)), 0x63, 0xdd, intent);
