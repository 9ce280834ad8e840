import { once } from 'node:events';
import minecraftData from 'minecraft-data';
import { describe, expect, test } from 'vitest';
import { startServer, version } from '../server.testkit.ts';

const data = minecraftData(version);
const CORE = { namespace: 'minecraft', id: 'core', version };

/** What a client that has these packs is sent in the configuration state. */
async function received(packs) {
  const client = (await startServer()).client('Alex');
  client.on('packet', (_, { name }) => {
    if (name !== 'select_known_packs') return;
    // The library would answer that it has none.
    client.removeAllListeners(name);
    client.write(name, { packs });
  });
  await once(client, 'login');
  const packets = client.packets.filter(({ state }) => state === 'configuration');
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

test('a client that leaves during configuration is no error, and never joins', async () => {
  const { client, player, logged } = await startServer();
  const alex = client('Alex');
  alex.on('packet', (_, { name }) => name === 'select_known_packs' && alex.socket.destroy());
  await alex.gone;
  await player('Sam');
  expect(logged).toEqual({
    info: [expect.stringMatching(/^Sam.*logged in/), 'Sam joined the game'],
    warn: [],
    error: [],
  });
});
