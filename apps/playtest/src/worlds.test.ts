import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NbtRegion } from 'deepslate/nbt';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Playtest } from './index.ts';
import { schematic, writeLobby } from './lobby.testkit.ts';
import { problemsOf } from './playtest.testkit.ts';
import { serveProbe } from './probe.testkit.ts';

const ALEX = '36532b5e-c442-3dbb-a24c-c7e55d0f979a';
const playtest = new Playtest();
const readChunk = (x) => {
  const region = NbtRegion.read(new Uint8Array(readFileSync(join(playtest.dir, 'world/region/r.0.0.mca'))));
  return region.findChunk(x, 0).getRoot();
};
let server, inPlugin, alex, sam, refusedChunk;

beforeAll(async () => {
  await writeLobby(playtest, ALEX);
  await playtest.write('worlds.yml', 'worlds:\n  plots:\n    layers: [bedrock, 3 sand]\n    biome: desert\n');
  refusedChunk = readChunk(1).toString();
  ({ server, inPlugin, alex, sam } = await serveProbe(playtest, {}));
});
afterAll(() => playtest[Symbol.asyncDispose]());

const signAt = (player, point) => player.blockAt(point)?.getSignText?.()[0].trim();
const send = (player, world, x = 0.5, y = -60) =>
  inPlugin(async ({ Player }, name, place) => (await Player.get(name)).teleport(place), player.name, {
    world,
    x,
    y,
    z: 0.5,
  });

describe('a lobby from Paper', () => {
  test('looks the same', async () => {
    await sam.seesPlayer(sam, [8.5, 64, 8.5]);
    expect(signAt(sam, [1, 64, 0])).toBe('Welcome');
    expect(sam.blockAt([2, 64, 0]).blockEntity).toMatchObject({ profile: { name: 'Alex' } });
    expect(sam.bot.registry.biomes[sam.blockAt([0, 64, 0]).biome.id].name).toBe('jungle');
    expect(sam.bot.isRaining).toBe(true);
    expect(sam.bot.time).toMatchObject({ day: 1, timeOfDay: 6000, doDaylightCycle: false });
    const facts = await inPlugin(async ({ World }) => {
      const world = new World('world');
      return [await world.getBlockLightLevel(3, 64, 4), await world.getSeed(), await world.getDifficulty()];
    });
    expect(facts).toEqual([11, 5, 'normal']);
  });

  test('has its players where they were, with their items and data', async () => {
    await sam.seesPlayer(alex, [4.5, 64, 5.5]);
    expect(alex.bot.heldItem.name).toBe('compass');
    expect(await inPlugin(({ pdcGet }, uuid) => pdcGet(uuid, 'coins'), ALEX)).toBe(12);
  });

  test('is written back with all that Yeow does not model, and with an unreadable chunk untouched', async () => {
    const writeAt = (x) => inPlugin(({ World }, x) => new World('world').setBlock(x, 70, 0, 'gold_block'), x);
    await writeAt(0);
    await expect(writeAt(16)).rejects.toThrow(/1, 0.*3700/);
    expect(problemsOf(server)).toEqual([expect.stringMatching(/1, 0.*r\.0\.0\.mca/)]);
    await server.ask('save-all', 'Saved the game');
    const written = readChunk(0).toString();
    for (const part of ['gold_block', 'InhabitedTime:77L', '"claims:owner":"Alex"', 'Welcome', 'DataVersion:4189']) {
      expect(written).toContain(part);
    }
    expect(readChunk(1).toString()).toBe(refusedChunk);
  });
});

test('a player crosses to another world, whose sky is its own', async () => {
  expect(await send(alex, 'plots')).toBe(true);
  await alex.seesBlock('sand', [0, -61, 0], [20, -61, 0]);
  await alex.seesBlock('air', [3, 64, 0]);
  await expect.poll(() => [sam.positionOf(alex), alex.bot.isRaining]).toEqual([undefined, false]);
  await send(sam, 'plots', 2.5);
  await alex.seesPlayer(sam, [2.5, -60, 0.5]);
  await sam.seesPlayer(alex, [0.5, -60, 0.5]);
  await alex.dig([1, -61, 1]);
  await sam.seesBlock('air', [1, -61, 1]);
});

test("clients see a world's weather, border, spawn, sounds and particles", async () => {
  const { bot } = alex;
  const packets = ['initialize_world_border', 'sound_effect', 'difficulty'].map((name) => once(bot._client, name));
  const particle = once(bot, 'particle');
  const told = await inPlugin(async ({ World, Location, spawnParticle }) => {
    const world = new World('plots');
    world.setStorm(true);
    world.setThundering(true);
    world.setDifficulty('easy');
    world.setSpawnLocation(new Location(-0.5, -60, 3.5));
    world.setBorderMoving(200, 100, 1000);
    world.playSound('entity.player.levelup', 0, -60, 0, 1, 2);
    spawnParticle({ world: 'plots', particle: 'flame', x: 1, y: -59, z: 1, count: 5 });
    return Promise.all([world.getThundering(), world.getSpawnLocation(), world.getPlayers()]);
  });
  expect(told).toMatchObject([true, { x: -1, z: 3, world: 'plots' }, { length: 2 }]);
  const [[border], [sound], [{ difficulty }]] = await Promise.all(packets);
  expect([border.newDiameter, sound.sound.data.soundName, sound.pitch]).toEqual([
    100,
    'minecraft:entity.player.levelup',
    2,
  ]);
  expect((await particle)[0]).toMatchObject({ name: 'flame', count: 5 });
  await expect.poll(() => [bot.isRaining, bot.thunderState, difficulty]).toEqual([true, 1, 'easy']);
});

test('a minigame pastes an arena, plays in a copy and discards it', async () => {
  const pasted = await inPlugin(async ({ World }, file) => {
    const template = await World.create('template', { terrain: 'void' });
    await template.fill({ x: -8, y: 63, z: -8 }, { x: 8, y: 63, z: 8 }, 'glass');
    const box = await template.paste({ x: 1, y: 64, z: 0 }, Uint8Array.fromBase64(file));
    await template.copy('round');
    return box;
  }, Buffer.from(schematic()).toString('base64'));
  expect(pasted).toEqual({ from: { x: 3, y: 64, z: 0 }, to: { x: 5, y: 64, z: 0 }, changed: 2 });
  await send(alex, 'round', 0.5, 64);
  await alex.seesBlock('gold_block', [3, 64, 0]);
  expect(signAt(alex, [5, 64, 0])).toBe('Pasted');

  const read = await inPlugin(async ({ Block, World, Region }) => {
    const round = new World('round');
    const saved = JSON.stringify(await round.readRegion({ x: 3, y: 64, z: 0 }, { x: 5, y: 64, z: 0 }));
    const region = Region.from(JSON.parse(saved));
    region.setBlock(1, 0, 0, 'diamond_block');
    await round.writeRegion({ x: 3, y: 64, z: 4 }, region);
    // As separate values, its palette would be too many for one frame.
    const large = new Region(50, 1, 50);
    const sides = ['north', 'east', 'south', 'west'];
    for (let n = 0; n < 2500; n++) {
      const state = Object.fromEntries(
        sides.map((side, place) => [side, ['up', 'side', 'none'][Math.floor(n / 3 ** place) % 3]]),
      );
      large.setBlock(
        n % 50,
        0,
        Math.floor(n / 50),
        Block.of('redstone_wire', { ...state, power: Math.floor(n / 81) % 16 }),
      );
    }
    await round.writeRegion({ x: 100, y: 0, z: 0 }, large);
    const chunk = await round.getChunkAt(0, 0);
    const [all, top] = [await chunk.getSnapshot(), await chunk.getTopSnapshot(true)];
    return [
      region.getBlock(2, 0, 0).state.rotation,
      all.getBlock(4, 64, 4),
      top.getTop(15, 15),
      top.getTopHeight(15, 15),
    ];
  });
  expect(read).toEqual([4, 'minecraft:diamond_block', 'minecraft:air', -65]);
  await alex.seesBlock('diamond_block', [4, 64, 4]);
  await expect.poll(() => signAt(alex, [5, 64, 4])).toBe('Pasted');

  const left = await inPlugin(async ({ World }) => {
    await new World('round').delete();
    return [await World.getAll(), (await new World('template').getBlock(4, 64, 4)).type];
  });
  expect(left).toEqual([[{ name: 'world' }, { name: 'plots' }, { name: 'template' }], 'minecraft:air']);
  await alex.seesBlock('glowstone', [3, 64, 0]);
  await alex.seesPlayer(alex, [8.5, 64, 8.5]);
  expect(problemsOf(server)).toHaveLength(1);
});
