import { expect, test } from 'vitest';
import { allow, refuse } from '../game.testkit.ts';
import { MAX_PARKED_BLASTS } from './explosions.ts';
import { startRange } from './range.testkit.ts';

test('flint and steel lights TNT, which explodes after 80 ticks and names who lit it', async () => {
  const { alex, set, read, figures, listen, tick } = await startRange();
  const { heard } = listen('entityExplode', () => allow());
  set(3, -60, 0, 'tnt');
  alex.give('flint_and_steel');
  alex.click(3, -60, 0);
  const [{ uuid }] = figures('tnt');
  expect([read(3, -60, 0), alex.player.inventory.slots[0].components.nbt['minecraft:damage'].value]).toEqual([
    'air',
    1,
  ]);
  await tick(79);
  expect(heard).toEqual([]);
  await tick(1);
  expect(heard).toMatchObject([{ entity: uuid, entityType: 'minecraft:tnt', source: alex.uuid, power: 4 }]);
  expect([figures('tnt'), read(3, -61, 0)]).toEqual([[], 'air']);
});

test.each([
  ['allowed', allow(), 'tnt', ['air', 1, '1 fire_charge']],
  ['refused', refuse(), 'tnt', ['tnt', 0, '2 fire_charge']],
  ['overtaken', allow(), 'stone', ['stone', 0, '2 fire_charge']],
])('TNT whose lighting is %s is either a block or an entity', async (_, verdict, meanwhile, expected) => {
  const { alex, set, read, figures, listen } = await startRange();
  const { answer } = listen('entitySpawn');
  set(3, -60, 0, 'tnt');
  alex.give('fire_charge', 2);
  alex.click(3, -60, 0);
  expect([read(3, -60, 0), figures('tnt')]).toEqual(['tnt', []]);
  if (meanwhile !== 'tnt') set(3, -60, 0, meanwhile);
  await answer(verdict);
  expect([read(3, -60, 0), figures('tnt').length, alex.slot()]).toEqual(expected);
});

test('flint and steel lights fires and campfires through blockPlace', async () => {
  const { alex, set, read, listen } = await startRange();
  const { heard } = listen('blockPlace', ({ z }) => (z === 2 ? refuse() : allow()));
  set(3, -60, 0, 'campfire[lit=false]');
  alex.give('flint_and_steel');
  for (const [x, y, z] of [
    [2, -61, 1],
    [2, -61, 2],
    [3, -60, 0],
  ])
    alex.click(x, y, z);
  expect([read(2, -60, 1), read(2, -60, 2), read(3, -60, 0, 'lit')]).toEqual(['fire', 'air', 'campfire true']);
  expect(heard[0]).toMatchObject({ block: 'minecraft:fire', x: 2, y: -60, z: 1, replaced: { type: 'minecraft:air' } });
});

test('two explosions light one block of TNT once, with a short fuse and their source', async () => {
  const { alex, task, blast, set, figures, listen, dropped } = await startRange();
  const { heard, answer } = listen('entitySpawn');
  set(22, -60, 20, 'tnt');
  for (const _ of [1, 2]) task('world.createExplosion', blast({ source: alex.uuid }));
  await answer();
  expect([heard.length, dropped('tnt')]).toEqual([1, 0]);
  expect(figures('tnt').map(({ memory }) => memory)).toEqual([{ fuseTicks: 20, shooter: alex.uuid }]);
});

test('a chain of TNT names who lit it, though they have left', async () => {
  const { alex, set, spawn, listen, tick } = await startRange();
  const { heard } = listen('entityExplode', () => allow());
  set(22, -60, 20, 'tnt');
  spawn('tnt', { fuse: 5, shooter: alex.uuid });
  alex.does.leave();
  await tick(30);
  expect(heard.map(({ source }) => source)).toEqual([alex.uuid, alex.uuid]);
});

test('without tntExplodes, TNT is not lit, and what burns already just goes', async () => {
  const { alex, task, set, read, spawn, figures, tick } = await startRange();
  task('world.setGameRule', { rule: 'tntExplodes', value: false });
  set(3, -60, 0, 'tnt');
  alex.give('flint_and_steel');
  alex.click(3, -60, 0);
  spawn('tnt', { fuse: 1 });
  await tick(1);
  expect([read(3, -60, 0), figures('tnt'), read(20, -61, 20)]).toEqual(['tnt', [], 'grass_block']);
});

test.each([
  [true, 'air'],
  [false, 'grass_block'],
])('with mobGriefing %s, a creeper with a fuse leaves %s', async (value, left) => {
  const { task, read, spawn, figures, tick } = await startRange();
  task('world.setGameRule', { rule: 'mobGriefing', value });
  spawn('creeper', { fuse: 2 });
  await tick(2);
  expect([figures('creeper'), read(20, -61, 20)]).toEqual([[], left]);
});

test('an explosion sets off an end crystal', async () => {
  const { task, blast, spawn, listen, tick } = await startRange();
  const { heard } = listen('entityExplode', () => allow());
  spawn('end_crystal', { x: 23.5 });
  await tick(2);
  expect(heard).toEqual([]);
  task('world.createExplosion', blast());
  await tick(1);
  expect(heard).toMatchObject([{ entityType: 'minecraft:end_crystal', power: 6 }]);
});

test('TNT that is removed while the verdict is out does not explode, and a cancelled one is spent', async () => {
  const { task, read, spawn, figures, listen, tick, alex } = await startRange();
  const { heard, answer } = listen('entityExplode');
  const [uuid] = [1, 2].map(() => spawn('tnt', { fuse: 0 }));
  await tick(3);
  task('entity.remove', { uuid });
  await answer();
  expect(alex.got('explosion')).toEqual([]);
  await answer(refuse());
  await tick(3);
  expect([heard.length, figures('tnt'), read(20, -61, 20)]).toEqual([2, [], 'grass_block']);
});

test('a heap of TNT goes off over many ticks, and a slow plugin holds only a few', async () => {
  const { spawn, figures, listen, tick } = await startRange();
  const { heard, answer, subscription } = listen('entityExplode');
  for (let count = 0; count < 100; count++) spawn('tnt', { fuse: 0, x: 8.5, y: -20, z: 8.5, gravity: false });
  await tick(5);
  expect(heard).toHaveLength(MAX_PARKED_BLASTS);
  subscription[Symbol.dispose]();
  for (const _ of heard) await answer();
  await tick(2);
  expect(figures('tnt').length).toBeGreaterThan(50);
});
