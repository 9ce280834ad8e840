import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../folder/folder.testkit.ts';
import { loadSettings } from '../folder/index.ts';
import { runServer, StartError } from '../index.ts';
import { mainWorldPlan } from './main-world.ts';
import { readWorldPlans } from './worlds-file.ts';

const read = async (text) => readWorldPlans(await folderWith({ 'worlds.yml': text }));
const layer = (block, height = 1) => ({ block, height });

async function planFor(overrides, exists = false) {
  const warnings = [];
  const { settings } = await loadSettings(await folderWith(), overrides);
  return { plan: mainWorldPlan(settings, exists, { ...console, warn: (line) => warnings.push(line) }), warnings };
}

test('the worlds.yml that is written adds no world, until its examples are uncommented', async () => {
  const dir = await folderWith();
  expect(await readWorldPlans(dir)).toEqual([]);
  const layers = [layer('bedrock'), layer('dirt', 3), layer('grass_block')];
  expect(await read((await readFile(join(dir, 'worlds.yml'), 'utf8')).replace(/^ {2}# /gm, '  '))).toEqual([
    { name: 'lobby' },
    { name: 'plots', terrain: 'flat', layers, biome: 'meadow', environment: 'NORMAL' },
    { name: 'hills', terrain: 'noise', seed: '42' },
  ]);
});

test('a name keeps its letter case, a seed its digits, and a blank key its default', async () => {
  const text =
    'Worlds:\r\n  Hub:\r\n    Terrain: VOID\r\n    layers:\r\n    seed: 9007199254740993\r\n  b: {layers: 2*stone}';
  expect(await read(text)).toEqual([
    { name: 'Hub', terrain: 'void', seed: '9007199254740993' },
    { name: 'b', layers: [layer('stone', 2)] },
  ]);
});

test.each([
  ['version: 2', 'worlds.yml:1: this version of Yeow reads only'],
  ['worlds:\n  a:\n  A:', 'worlds.yml:3: "a" is given twice'],
  ['worlds:\n  a:\n    terrain: hilly', 'worlds.yml:3: "hilly" is not one of flat, void, noise'],
  ['worlds:\n  a:\n    type: flat', 'worlds.yml:3: "type" is not one of the keys here'],
  ['worlds: [a, b]', 'worlds.yml:1: expected "key: value" lines'],
])('%j is refused by its line', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test("generator-settings is read as vanilla's", async () => {
  const given = { layers: [layer('minecraft:stone', 3)], biome: 'minecraft:desert' };
  const { plan } = await planFor([`generator-settings=${JSON.stringify({ ...given, lakes: false })}`, 'level-seed=7']);
  expect(plan).toEqual({ ...given, terrain: 'flat', seed: '7' });
  expect((await planFor(['generator-settings={}'])).plan).toEqual({ terrain: 'flat', seed: '' });
});

test.each(['3;minecraft:stone', '{"layers": [{"block": "stone"}]}'])(
  'generator-settings %s is refused',
  async (text) => {
    await expect(planFor([`generator-settings=${text}`])).rejects.toThrow('generator-settings must be JSON such as');
  },
);

test("vanilla's terrain becomes noise with a warning, unless the world exists", async () => {
  expect(await planFor(['level-type=normal'])).toMatchObject({
    plan: { terrain: 'noise' },
    warnings: [expect.any(String)],
  });
  expect(await planFor(['level-type=normal'], true)).toEqual({ plan: {}, warnings: [] });
});

test('a world that cannot be made stops the start with its name', async () => {
  const dir = await folderWith({ 'worlds.yml': 'worlds:\n  plots: {biome: medow}' });
  const stop = new AbortController();
  const options = { dir, overrides: ['port=0', 'view-distance=2'], log: console, signal: stop.signal };
  const error = await runServer({ ...options, onReady: () => stop.abort() }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(StartError);
  expect(error.message).toMatch(/plots.*medow/);
});
