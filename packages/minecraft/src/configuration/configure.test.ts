import { once } from 'node:events';
import minecraftData from 'minecraft-data';
import protocol from 'minecraft-protocol';
import { describe, expect, onTestFinished, test } from 'vitest';
import { configure } from './index.ts';

const version = '1.21.11';
const data = minecraftData(version);
const CORE = { namespace: 'minecraft', id: 'core', version };

/** Starts a login. `answer` stands in for the client's reply to the known packs. */
async function logIn(answer, options = {}) {
  const server = protocol.createServer({ host: '127.0.0.1', port: '0', version, 'online-mode': false });
  await once(server, 'listening');
  const configured = new Promise((resolve) => {
    server.on('login', (peer) => resolve(configure(peer, { brand: 'Yeow', ...options }).then(() => peer)));
  });
  const { port } = server.socketServer.address();
  const client = protocol.createClient({ host: '127.0.0.1', port, version, username: 'Alex', auth: 'offline' });
  onTestFinished(() => {
    client.socket.destroy();
    server.close();
  });

  const packets = [];
  client.on('packet', (params, { name, state }, parsed, whole) => {
    if (state !== 'configuration') return;
    packets.push({ name, params, spareBytes: whole.length - parsed.length });
    if (name !== 'select_known_packs') return;
    client.removeAllListeners(name);
    answer(client);
  });
  return { server, client, configured, packets };
}

const knowing = (packs) => (client) => client.write('select_known_packs', { packs });

async function received(packs) {
  const { configured, packets } = await logIn(knowing(packs));
  await configured;
  const named = (name) => packets.filter((packet) => packet.name === name).map((packet) => packet.params);
  const short = (id) => id.replace('minecraft:', '');
  const registries = Object.fromEntries(named('registry_data').map(({ id, entries }) => [short(id), entries]));
  const tags = Object.fromEntries(
    named('tags')[0].tags.map(({ tagType, tags }) => [
      short(tagType),
      Object.fromEntries(tags.map(({ tagName, entries }) => [short(tagName), entries])),
    ]),
  );
  return { packets, named, registries, tags };
}

describe.each([
  ['the core pack', [CORE], false],
  ['no pack', [], true],
  ['the core pack of another version', [{ ...CORE, version: '1.21.10' }], true],
])('a client that knows %s', (_, packs, needsContents) => {
  test("gets the packets in vanilla's order", async () => {
    const { packets, named } = await received(packs);
    expect(packets.map((packet) => packet.name)).toEqual([
      'custom_payload',
      'select_known_packs',
      'feature_flags',
      ...Array(23).fill('registry_data'),
      'tags',
      'finish_configuration',
    ]);
    expect(packets.filter((packet) => packet.spareBytes !== 0)).toEqual([]);
    expect(named('custom_payload')).toEqual([{ channel: 'minecraft:brand', data: Buffer.from('\x04Yeow') }]);
    expect(named('select_known_packs')).toEqual([{ packs: [CORE] }]);
    expect(named('feature_flags')).toEqual([{ features: ['minecraft:vanilla'] }]);
  });

  test(`gets the mandatory registries, ${needsContents ? 'with' : 'without'} their contents`, async () => {
    const { registries } = await received(packs);
    const variants = ['cat', 'chicken', 'cow', 'frog', 'painting', 'pig', 'wolf', 'wolf_sound', 'zombie_nautilus'];
    for (const id of ['timeline', 'dialog', ...variants.map((name) => `${name}_variant`)]) {
      expect(registries[id].length).toBeGreaterThan(0);
    }
    expect(registries.damage_type).toHaveLength(50);
    expect(registries.dimension_type[0].key).toBe('minecraft:overworld');
    expect(registries['worldgen/biome'][40].key).toBe('minecraft:plains');
    const entries = Object.values(registries).flat();
    expect(new Set(entries.map((entry) => entry.value !== undefined))).toEqual(new Set([needsContents]));
  });
});

describe('tags', () => {
  test('each that a registry names is declared, under its own registry', async () => {
    const { registries, tags } = await received([]);
    const homes = {
      item: /^enchantable\//,
      enchantment: /^exclusive_set\//,
      entity_type: /^(arrows|sensitive_to_)/,
      timeline: /^in_/,
      dialog: /^(pause_screen_additions|quick_actions)$/,
      block: /./,
    };
    const named = new Set(JSON.stringify(registries).match(/(?<="#minecraft:)[^"]+/g));
    expect(named.size).toBe(43);
    for (const tag of named) {
      const home = Object.keys(homes).find((registry) => homes[registry].test(tag));
      expect(Object.keys(tags[home])).toContain(tag);
    }
  });

  test('members are distinct ids of their registry', async () => {
    const { registries, tags } = await received([CORE]);
    const builtIn = {
      block: data.blocksArray,
      item: data.itemsArray,
      entity_type: data.entitiesArray,
      fluid: Array(5),
    };
    for (const [registry, members] of Object.entries(tags)) {
      const { length } = builtIn[registry] ?? registries[registry];
      for (const [tag, ids] of Object.entries(members)) {
        expect(new Set(ids.filter((id) => id >= 0 && id < length)).size, tag).toBe(ids.length);
        if (registry !== 'dialog' && !/_(diamond|netherite)_tool/.test(tag)) expect(ids.length, tag).toBeGreaterThan(0);
      }
    }
  });

  test('the sun moves, water floats, ladders climb and tools dig', async () => {
    const { tags } = await received([CORE]);
    const tagsOf = (block) =>
      Object.keys(tags.block).filter((t) => tags.block[t].includes(data.blocksByName[block].id));
    const tooWeak = (...tiers) => tiers.map((tier) => `incorrect_for_${tier}_tool`);
    expect(tags.timeline).toEqual({ in_overworld: [0, 1, 2, 3], in_nether: [3], in_end: [3] });
    expect(tags.fluid).toEqual({ water: [1, 2], lava: [3, 4] });
    expect(tagsOf('ladder')).toEqual(['mineable/axe', 'climbable']);
    expect(tagsOf('stone')).toEqual(['mineable/pickaxe']);
    expect(tagsOf('dirt')).toEqual(['mineable/shovel']);
    expect(tagsOf('oak_leaves')).toEqual(['mineable/hoe', 'leaves', 'sword_efficient']);
    expect(tagsOf('iron_ore')).toEqual(['mineable/pickaxe', ...tooWeak('wooden', 'gold')]);
    expect(tagsOf('obsidian')).toEqual(['mineable/pickaxe', ...tooWeak('wooden', 'gold', 'stone', 'copper', 'iron')]);
  });
});

describe('the promise', () => {
  test('resolves with both ends in play, and playerJoin does not fire', async () => {
    const { server, client, configured } = await logIn(knowing([]));
    const joins = [];
    server.on('playerJoin', (peer) => joins.push(peer));
    const peer = await configured;
    peer.write('update_view_position', { chunkX: 3, chunkZ: 4 });
    expect((await once(client, 'update_view_position'))[0]).toEqual({ chunkX: 3, chunkZ: 4 });
    expect(joins).toEqual([]);
  });

  test('rejects when the client leaves', async () => {
    const { configured } = await logIn((client) => client.end());
    await expect(configured).rejects.toThrow('The connection of Alex ended during configuration');
  });

  test('rejects, and drops the client, when it finishes without having answered', async () => {
    const { client, configured } = await logIn((peer) => peer.write('finish_configuration', {}), { timeoutMs: 500 });
    const ended = once(client, 'end');
    await expect(configured).rejects.toThrow('no answer within 500 ms');
    await ended;
  });
});
