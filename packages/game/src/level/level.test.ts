import { expect, test } from 'vitest';
import { startGame } from '../game.testkit.ts';

test('the rules stop the day and the weather', async () => {
  const { game, task } = await startGame({ random: () => 0 });
  const step = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) game.step();
    return [task('world.getTime'), task('world.getStorm'), task('world.getThundering')];
  };
  expect([step(11_999), step(1), step(3600)]).toEqual([
    [11_999, false, false],
    [12_000, true, true],
    [15_600, true, false],
  ]);
  for (const rule of ['doDaylightCycle', 'advance_weather']) task('world.setGameRule', { rule, value: false });
  expect(step(20_000)).toEqual([15_600, true, false]);
});

test('a rule takes its value as text, and refuses one of the wrong kind', async () => {
  const { task } = await startGame();
  const set = (rule, value) => task('world.setGameRule', { rule, value }) ?? task('world.getGameRule', { rule });
  expect([set('KEEP_INVENTORY', 'True'), set('randomtickspeed', '7'), set('nope', 1)]).toEqual([true, 7, null]);
  expect([set('doFireTick', 'false'), set('doFireTick', true)]).toEqual([false, true]);
  expect(() => set('keepInventory', 1)).toThrow('keepInventory must be true or false, not "1"');
  expect(() => set('randomTickSpeed', true)).toThrow('randomTickSpeed must be a number from 0');
  expect(task('world.getGameRules')).toContain('doDaylightCycle');
});

test('nobody walks or builds through the border, and one caught outside may come back', async () => {
  const { task, join, blockAt } = await startGame();
  const alex = join('Alex');
  task('world.setBorderCenter', { x: 1, z: 0 });
  task('world.setBorderSize', { size: 6 });
  task('world.setBorderDamage', { buffer: 2 });
  task('world.setBorderWarning', { time: 3 });
  expect(task('world.getBorder')).toEqual({
    centerX: 1,
    centerZ: 0,
    size: 6,
    damageAmount: 0.2,
    damageBuffer: 2,
    warningDistance: 5,
    warningTime: 3,
  });
  for (const x of [3, 4]) alex.dig(x, -61, 0);
  expect([blockAt(3, -61, 0), blockAt(4, -61, 0)]).toEqual(['air', 'grass_block']);
  const walk = (x) => alex.walk(x) ?? alex.location().x;
  expect([3.7, 6].map(walk)).toEqual([3.7, 3.7]);
  task('player.teleport', { uuid: alex.uuid, x: 9, y: -60, z: 0.5 });
  expect([8, 2].map(walk)).toEqual([8, 2]);
});

test('light follows the blocks, across chunks that have yet to load', async () => {
  const { task } = await startGame();
  await task('world.setBlock', { x: 1023, y: -60, z: 0, blockType: 'torch' });
  await task('world.setBlock', { x: 1023, y: -59, z: 0, blockType: 'stone' });
  expect(await task('world.getBlockLightLevel', { x: 1026, y: -60, z: 0 })).toBe(11);
  expect(await task('world.getSkyLightLevel', { x: 1023, y: -60, z: 0 })).toBe(14);
});

test('a chunk is held from loadChunk to unloadChunk, and a snapshot has its block types', async () => {
  const { task, tick } = await startGame();
  const chunk = { x: -40, z: 40 };
  expect(await task('world.loadChunk', chunk)).toBe(true);
  await tick(130);
  task('world.setBlock', { x: -640 + 3, y: 10, z: 640 + 5, blockType: 'gold_block' });
  const types = task('server.getBlocks');
  const decode = (Kind, text) => new Kind(Uint8Array.from(Buffer.from(text, 'base64')).buffer);
  const { data, minY, height } = task('chunk.getSnapshot', chunk);
  expect([types[decode(Uint16Array, data)[(74 * 16 + 5) * 16 + 3]], minY, height]).toEqual([
    'minecraft:gold_block',
    -64,
    384,
  ]);
  const top = task('chunk.getTopSnapshot', { ...chunk, withHeight: true });
  expect([0, 83].map((at) => [types[decode(Uint16Array, top.data)[at]], decode(Int16Array, top.height)[at]])).toEqual([
    ['minecraft:grass_block', -61],
    ['minecraft:gold_block', 10],
  ]);
  expect([await task('world.unloadChunk', chunk), task('world.unloadChunk', { x: 0, z: 0 })]).toEqual([true, false]);
  expect([task('world.isChunkLoaded', chunk), await task('world.isChunkGenerated', chunk)]).toEqual([false, true]);
});

test('too fast a move is put back and hovering is kicked, unless the rule says not to check', async () => {
  let nowMs = 0;
  const settings = { gameMode: 'survival', motionChecks: { allowFlight: false } };
  const { task, join } = await startGame({ settings, now: () => nowMs });
  const [alex, sam] = [join('Alex'), join('Sam')];
  alex.walk(500);
  expect(alex.location().x).toBe(0.5);
  for (; nowMs < 10_000; nowMs += 50) sam.walk(0.5, 0.5, -57);
  expect(sam.closedWith).toBe('Flying is not enabled on this server');
  task('world.setGameRule', { rule: 'player_movement_check', value: false });
  alex.walk(500);
  expect(alex.location().x).toBe(500);
});
