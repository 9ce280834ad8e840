import { expect, test } from 'vitest';
import { startSite } from '../building/site.testkit.ts';
import { allow, refuse } from '../game.testkit.ts';

/** From the eyes of someone at the spawn, this meets the grass in the middle of 0, -61, 2. */
const AHEAD = { yaw: 0, pitch: 39 };

async function start(gameMode = 'survival', settings = {}) {
  const site = await startSite({ settings: { gameMode, ...settings } });
  await site.tick(5);
  const use = (client = site.alex) => client.does.useItem(7, 'main', AHEAD);
  return { ...site, use };
}

test.each(['water', 'lava'])('a bucket pours %s where the look leads, and takes it back', async (fluid) => {
  const { alex, use, read, listen } = await start();
  const [emptied, filled] = [listen('playerBucketEmpty', () => allow()), listen('playerBucketFill', () => allow())];
  const place = { player: alex.uuid, fluid: `minecraft:${fluid}`, hand: 'main', world: 'world', x: 0, y: -60, z: 2 };
  alex.give(`${fluid}_bucket`);
  alex.click(0, -61, 2);
  use();
  expect([read(0, -60, 2, 'level'), alex.slot()]).toEqual([`${fluid} 0`, '1 bucket']);
  use();
  expect([read(0, -60, 2), alex.slot()]).toEqual(['air', `1 ${fluid}_bucket`]);
  expect(emptied.heard).toMatchObject([{ ...place, bucket: `minecraft:${fluid}_bucket` }]);
  expect(filled.heard).toMatchObject([{ ...place, bucket: 'minecraft:bucket' }]);
});

test('one of a stack is filled, and only from a source', async () => {
  const { alex, use, set, read } = await start();
  alex.give('bucket', 3);
  set(0, -60, 2, 'water[level=1]');
  use();
  expect(alex.slot()).toBe('3 bucket');
  set(0, -60, 2, 'water');
  use();
  expect([alex.slot(), alex.slot(1), read(0, -60, 2)]).toEqual(['2 bucket', '1 water_bucket', 'air']);
});

test('water goes into a slab and out again, and lava goes beside it', async () => {
  const { alex, use, set, read } = await start();
  set(0, -60, 2, 'oak_slab');
  alex.give('water_bucket');
  use();
  expect(read(0, -60, 2, 'waterlogged')).toBe('oak_slab true');
  use();
  expect([read(0, -60, 2, 'waterlogged'), alex.slot()]).toEqual(['oak_slab false', '1 water_bucket']);
  alex.give('lava_bucket');
  use();
  expect([read(0, -60, 2), read(0, -60, 1)]).toEqual(['oak_slab', 'lava']);
});

test('in creative mode the held bucket stays, and one full one is added', async () => {
  const { alex, use, set, read } = await start('creative');
  alex.give('bucket');
  for (const _ of [1, 2]) {
    set(0, -60, 2, 'water');
    use();
  }
  expect([alex.slot(), alex.slot(1), alex.slot(2)]).toEqual(['1 bucket', '1 water_bucket', undefined]);
  alex.give('lava_bucket');
  use();
  expect([alex.slot(), read(0, -60, 2)]).toEqual(['1 lava_bucket', 'lava']);
});

test.each([
  ['adventure', {}],
  ['survival', { spawnProtection: 8 }],
])('nothing is poured in %s mode with %o', async (gameMode, settings) => {
  const { alex, use, read } = await start(gameMode, settings);
  alex.give('water_bucket');
  use();
  expect([alex.slot(), read(0, -60, 2)]).toEqual(['1 water_bucket', 'air']);
});

test('water boils away in the Nether', async () => {
  const { alex, use, task, tick } = await start();
  await task('world.create', { name: 'hell', environment: 'NETHER' });
  task('world.setBlock', { world: 'hell', x: 0, y: 99, z: 2, blockType: 'stone' });
  await task('player.teleport', { uuid: alex.uuid, world: 'hell', x: 0.5, y: 100, z: 0.5 });
  await tick(2);
  alex.give('water_bucket');
  use();
  const { type } = task('world.getBlock', { world: 'hell', x: 0, y: 100, z: 2 });
  expect([alex.slot(), type]).toEqual(['1 bucket', 'minecraft:air']);
});

test('a refusal leaves all as it was, and tells the client so before its guess ends', async () => {
  const { alex, use, read, listen } = await start();
  listen('playerBucketEmpty', refuse);
  alex.give('water_bucket');
  alex.updates.length = 0;
  use();
  expect([alex.slot(), read(0, -60, 2)]).toEqual(['1 water_bucket', 'air']);
  expect(alex.updates[0]).toEqual({ kind: 'block', position: { x: 0, y: -60, z: 2 }, state: 0 });
  expect(alex.updates.at(-1)).toEqual({ kind: 'settled', sequence: 7 });
});

test('of two players who reach for one source while a verdict is out, one gets it', async () => {
  const { alex, builder, use, set, listen } = await start();
  const sam = builder('Sam');
  const { heard, answer } = listen('playerBucketFill');
  set(0, -60, 2, 'lava');
  for (const client of [alex, sam]) {
    client.give('bucket');
    use(client);
  }
  await answer();
  expect([alex.slot(), sam.slot(), heard.length]).toEqual(['1 lava_bucket', '1 bucket', 1]);
});

test('a bucket that is taken away while the verdict is out pours nothing', async () => {
  const { alex, use, read, listen } = await start();
  const { answer, outcomes } = listen('playerBucketEmpty');
  alex.give('water_bucket');
  use();
  alex.give(undefined);
  await answer();
  expect([alex.slot(), read(0, -60, 2), outcomes[0].cancelled]).toEqual([undefined, 'air', true]);
});

test('the ray meets a block that has no body, such as a rail', async () => {
  const { alex, use, set, read } = await start();
  set(0, -61, 2, 'air');
  set(0, -60, 2, 'rail');
  alex.give('water_bucket');
  use();
  expect(read(0, -60, 2, 'waterlogged')).toBe('rail true');
});
