import { expect, test } from 'vitest';
import { allow, caller, refuse } from '../game.testkit.ts';
import { startRange } from './range.testkit.ts';
import { MAX_BLOCKS } from './rays.ts';

test('an explosion breaks what its rays are strong enough for, and says so first', async () => {
  const { task, blast, set, read, listen, alex } = await startRange();
  const { heard } = listen('blockExplode', () => allow());
  set(21, -60, 20, 'obsidian');
  set(22, -60, 20, 'glass');
  set(17, -60, 20, 'glass');
  expect(task('world.createExplosion', blast({ y: -59.5, source: alex.uuid }))).toBe(true);
  const left = [read(20, -61, 20), read(17, -60, 20), read(21, -60, 20), read(22, -60, 20), read(20, -64, 20)];
  expect(left).toEqual(['air', 'air', 'obsidian', 'glass', 'bedrock']);
  const [{ blocks, ...fields }] = heard;
  const place = { world: 'world', x: 20, y: -60, z: 20, block: 'minecraft:air' };
  expect(fields).toEqual({ ...place, power: 4, source: alex.uuid, blockCount: blocks.length, causedBy: caller });
  expect(blocks).toContainEqual({ x: 17, y: -60, z: 20, type: 'minecraft:glass' });
  expect(alex.got('explosion')).toMatchObject([{ power: 4, blockCount: blocks.length }]);
});

test('it breaks nothing under water, or without breakBlocks', async () => {
  const { task, blast, set, read } = await startRange();
  task('world.createExplosion', blast({ breakBlocks: false }));
  set(20, -60, 20, 'water');
  task('world.createExplosion', blast());
  expect([read(20, -61, 20), read(20, -60, 20)]).toEqual(['grass_block', 'water']);
});

test('a block that is taken from the list stays with its other half, and an added one is ignored', async () => {
  const { task, blast, set, read, listen } = await startRange();
  set(21, -60, 20, 'red_bed[facing=east,part=foot]');
  set(22, -60, 20, 'red_bed[facing=east,part=head]');
  listen('blockExplode', ({ blocks }) =>
    allow({ blocks: [...blocks.filter(({ x }) => x !== 22), { x: 0, y: -61, z: 0 }] }),
  );
  task('world.createExplosion', blast());
  const left = [read(21, -60, 20), read(22, -60, 20), read(22, -61, 20), read(0, -61, 0), read(20, -61, 20)];
  expect(left).toEqual(['red_bed', 'red_bed', 'grass_block', 'grass_block', 'air']);
});

test('blocks that change or are claimed while the verdict is out are left alone', async () => {
  const { task, blast, set, read, listen, alex } = await startRange({ settings: { gameMode: 'creative' } });
  const { answer } = listen('blockExplode');
  listen('blockBreak');
  const result = task('world.createExplosion', blast({ x: 2.5, z: 0.5 }));
  expect(read(2, -61, 0)).toBe('grass_block');
  set(3, -61, 0, 'glass');
  alex.dig(1, -61, 0);
  await answer();
  expect([await result, read(1, -61, 0), read(2, -61, 0), read(3, -61, 0)]).toEqual([
    true,
    'grass_block',
    'air',
    'glass',
  ]);
});

test("a script's explosion has happened when its call returns", async () => {
  const { call, blast, set, read, listen, figures } = await startRange();
  listen('blockExplode');
  listen('entitySpawn');
  set(21, -60, 20, 'tnt');
  expect([call('world.createExplosion', blast()), read(20, -61, 20), figures('tnt').length]).toEqual([true, 'air', 1]);
});

test('setFire lights a third of the places that have ground under them', async () => {
  const { task, blast, read } = await startRange({ random: () => 0.3 });
  task('world.createExplosion', blast({ setFire: true, breakBlocks: false }));
  expect([read(21, -60, 20), read(21, -59, 20), read(30, -60, 20)]).toEqual(['fire', 'air', 'air']);
});

test('once a handler has spared a block, fire comes only where one was broken', async () => {
  const { task, blast, read, listen } = await startRange({ random: () => 0.3 });
  listen('blockExplode', ({ blocks }) => allow({ blocks: blocks.filter(({ x, y }) => x <= 20 && y === -61) }));
  task('world.createExplosion', blast({ setFire: true }));
  expect([read(21, -60, 20), read(20, -61, 20)]).toEqual(['air', 'fire']);
});

test('the drops of a crater fall in stacks', async () => {
  const { task, blast, dropped, world, alex } = await startRange();
  task('world.setGameRule', { rule: 'blockExplosionDropDecay', value: false });
  task('world.createExplosion', blast());
  const [{ blockCount }] = alex.got('explosion');
  expect([dropped('dirt'), world.drops.count]).toEqual([blockCount, Math.ceil(blockCount / 16)]);
});

test('however great its power, it reaches 32 blocks', async () => {
  const { task, blast, read, spawn } = await startRange();
  const pigs = [-31, -33].map((y) => spawn('pig', { y }));
  task('world.fill', { from: { x: 16, y: 31, z: 16 }, to: { x: 24, y: 33, z: 24 }, blockType: 'obsidian' });
  task('world.createExplosion', blast({ y: 0, power: 1000 }));
  const health = pigs.map((uuid) => task('entity.getHealth', { uuid }));
  expect([read(22, 31, 22), read(22, 33, 22), ...health]).toEqual(['air', 'obsidian', 0, 10]);
});

test('a great explosion breaks a bounded number of blocks, the nearest', async () => {
  const { task, blast, read, listen, tick } = await startRange();
  const { heard } = listen('blockExplode', () => allow());
  const filling = task('world.fill', { from: { x: 0, y: 0, z: 0 }, to: { x: 24, y: 24, z: 24 }, blockType: 'glass' });
  await Promise.all([filling, tick(2)]);
  task('world.createExplosion', blast({ x: 12.5, y: 12.5, z: 12.5, power: 16 }));
  expect([heard[0].blockCount, read(12, 12, 13), read(12, 12, 22)]).toEqual([MAX_BLOCKS, 'air', 'glass']);
});

test('it hurts and throws by distance, hardly behind a wall, and not beyond twice its power', async () => {
  const { task, blast, spawn, listen } = await startRange();
  const { heard } = listen('entityDamage', () => allow());
  task('world.fill', { from: { x: 18, y: -60, z: 18 }, to: { x: 18, y: -56, z: 22 }, blockType: 'obsidian' });
  const [open, hidden, far] = [24.5, 16.5, 28.5].map((x) => spawn('iron_golem', { x }));
  task('world.createExplosion', blast());
  const health = [open, hidden, far].map((uuid) => task('entity.getHealth', { uuid }));
  expect(health).toEqual([78, 99, 100]);
  expect(heard[0]).toMatchObject({ cause: 'BLOCK_EXPLOSION' });
  expect(task('entity.getVelocity', { uuid: open }).x).toBeCloseTo(0.43, 1);
  expect(task('entity.getVelocity', { uuid: hidden }).x).toBe(0);
});

test('a cancelled one spares the blocks and is not seen, but hurts players', async () => {
  const { task, blast, read, listen, alex } = await startRange();
  listen('blockExplode', refuse);
  expect(task('world.createExplosion', blast({ x: 6.5, z: 0.5 }))).toBe(false);
  expect([read(6, -61, 0), task('player.getHealth', { uuid: alex.uuid })]).toEqual(['grass_block', 10.25]);
  expect([task('entity.getVelocity', { uuid: alex.uuid }).x, alex.got('explosion')]).toEqual([0, []]);
});

test.each([
  [true, 0],
  [false, 1],
])('with blockExplosionDropDecay %s, wool drops %i, and a chest spills once', async (value, wool) => {
  const { task, blast, set, dropped, listen } = await startRange();
  const { answer } = listen('blockExplode');
  task('world.setGameRule', { rule: 'blockExplosionDropDecay', value });
  set(19, -60, 20, 'white_wool');
  set(21, -60, 20, 'chest');
  task('inventory.setItem', { x: 21, y: -60, z: 20, slot: 0, item: { type: 'diamond', amount: 5 } });
  for (const _ of [1, 2]) task('world.createExplosion', blast());
  for (const _ of [1, 2]) await answer();
  expect([dropped('white_wool'), dropped('diamond')]).toEqual([wool, 5]);
});

test('lightning hurts and burns what is near, its effect does not, and both bolts go', async () => {
  const { task, spawn, figures, tick, read } = await startRange();
  const [near, far] = [22.5, 25.5].map((x) => spawn('pig', { x }));
  const state = (uuid) => [task('entity.getHealth', { uuid }), task('entity.getFireTicks', { uuid })];
  task('world.strikeLightningEffect', { x: 25.5, y: -60, z: 20.5 });
  task('world.strikeLightning', { x: 20.5, y: -60, z: 20.5 });
  expect([state(near), state(far), read(20, -60, 20), read(25, -60, 20)]).toEqual([[5, 160], [10, 0], 'fire', 'air']);
  spawn('lightning_bolt', { x: 27.5 });
  expect(state(far)).toEqual([5, 160]);
  expect(figures('lightning_bolt').map(({ isPersistent }) => isPersistent)).toEqual([false, false, false]);
  await tick(10);
  expect(figures('lightning_bolt')).toEqual([]);
});
