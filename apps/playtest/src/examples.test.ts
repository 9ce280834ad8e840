import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { Playtest } from './index.ts';
import { caughtUp, problemsOf } from './playtest.testkit.ts';

const playtest = new Playtest();
let server, alex, sam;

beforeAll(async () => {
  await playtest.install('welcome', 'back', 'cuboid', 'spawn-protection', 'spinner', 'hand-written');
  server = playtest.serve();
  alex = await server.join('Alex');
  sam = await server.join('Sam');
});
// The spinner spins for long enough to be noticed.
afterEach(() => expect(problemsOf(server).filter((line) => !line.includes('[spinner] is unresponsive'))).toEqual([]));
afterAll(() => playtest[Symbol.asyncDispose]());

async function jump(player, ...point) {
  await player.ask(`/jump ${point.join(' ')}`, 'Jumped');
  await player.seesPlayer(player, point);
}

async function opForTest({ name }) {
  await server.ask(`op ${name}`, `Made ${name} a server operator`);
  onTestFinished(() => server.ask(`deop ${name}`, 'no longer'));
}

test('the console lists every example as running', async () => {
  const names = ['back', 'cuboid', 'hand-written', 'spawn-protection', 'spinner', 'welcome'];
  const line = await server.ask('plugins', 'Plugins');
  expect(line.split('] ')[1]).toBe(`Plugins (6): ${names.map((name) => `${name} 1.0.0`).join(', ')}`);
});

test('welcome announces a join to all, and then greets the newcomer alone', async () => {
  await sam.heard.waitFor('Welcome');
  expect(sam.heard.lines).toEqual(['+ Sam is here', expect.stringMatching(/^Welcome, Sam! Things to try:\n\/cuboid/)]);
  await caughtUp(alex, sam);
  expect(alex.heard.lines.filter((line) => line.includes('Sam') && !line.startsWith('<'))).toEqual(['+ Sam is here']);
});

describe('back', () => {
  test('/jump, /back and /spawn move a player where another sees them', async () => {
    expect(await alex.ask('/jump 20 -60 -7.5')).toBe('Jumped to 20 -60 -7.5. /back undoes this.');
    await sam.seesPlayer(alex, [20, -60, -7.5]);
    await alex.ask('/spawn', 'You are at the spawn');
    await sam.seesPlayer(alex, [0.5, -60, 0.5]);
    await alex.ask('/back', 'You are back');
    await sam.seesPlayer(alex, [20, -60, -7.5]);
  });

  test('a far jump brings new chunks and goes out of sight, and /back returns', async () => {
    await jump(alex, 0.5, -60, 0.5);
    await jump(alex, 5000, -60, -5000);
    await alex.seesBlock('grass_block', [5000, -61, -5000]);
    await expect.poll(() => sam.positionOf(alex)).toBeUndefined();
    await alex.ask('/back', 'You are back');
    await sam.seesPlayer(alex, [0.5, -60, 0.5]);
    await alex.seesBlock('grass_block', [0, -61, 0]);
  });
});

describe('cuboid', () => {
  test('the largest fill reaches another client whole, and undo restores each layer', async () => {
    const range = (from) => Array.from({ length: 32 }, (_, index) => from + index);
    const layer = (y) => range(-16).flatMap((x) => range(10).map((z) => [x, y, z]));
    expect(await alex.ask('/cuboid glass -16 -62 10 15 -31 41')).toMatch('Placed 32768 glass.');
    for (const y of range(-62)) await sam.seesBlock('glass', ...layer(y));
    await sam.seesBlock('air', [16, -60, 10], [0, -30, 10], [0, -60, 9]);

    expect(await alex.ask('/cuboid undo')).toBe('Restored 32768 blocks.');
    for (const y of range(-62)) await sam.seesBlock({ '-62': 'dirt', '-61': 'grass_block' }[y] ?? 'air', ...layer(y));
    expect(await alex.ask('/cuboid undo')).toBe('There is nothing to undo.');
  });

  test('Tab completes the command, and then its block', async () => {
    expect(await alex.complete('/cub')).toContain('cuboid');
    expect(await alex.complete('/cuboid gold_')).toEqual(['gold_ore', 'gold_block']);
    expect(await alex.complete('/cuboid un')).toEqual(['undo']);
    expect(await alex.complete('/cuboid stone ')).toEqual([]);
  });
});

describe('spawn-protection', () => {
  test('digging and placing are refused up to 8 blocks from the spawn, and put right on the client', async () => {
    await jump(alex, 8.5, -60, 0.5);
    const refusal = alex.heard.next('The spawn is protected');
    await alex.dig([8, -61, 2]);
    await refusal;
    await expect(alex.place('stone', [8, -60, -2])).rejects.toThrow('refused');

    await alex.dig([9, -61, 2]);
    await alex.place('stone', [9, -60, -2]);
    for (const viewer of [alex, sam]) {
      await viewer.seesBlock('stone', [9, -60, -2]);
      await viewer.seesBlock('air', [9, -61, 2], [8, -60, -2]);
      await viewer.seesBlock('grass_block', [8, -61, 2]);
    }
  });
});

describe('spinner', () => {
  test('chat, ticks and other plugins go on while it spins', async () => {
    await opForTest(alex);
    const from = alex.heard.lines.length;
    await alex.ask('/spin 4', 'Spinning');
    // The plugin can answer this only when its loop has ended.
    alex.say('/spin never');
    await sam.ask('still here', 'still here');
    await sam.ask('/cuboid stone 12 -60 0 12 -60 0', 'Placed');
    // Block changes are sent by the tick.
    await alex.seesBlock('stone', [12, -60, 0]);
    sam.say('and built');
    await Promise.all([alex.heard.waitFor('Spun', from), alex.heard.waitFor('Usage', from)]);
    expect(alex.heard.lines.slice(from)).toEqual([
      'Spinning for 4 s.',
      '<Sam> still here',
      '<Sam> and built',
      expect.stringMatching(/^Spun \d+ times/),
      expect.stringMatching(/^Usage/),
    ]);
  });
});

describe('hand-written', () => {
  test('each form of frame brings back its result', async () => {
    const from = alex.heard.lines.length;
    await alex.ask('/raw', 'batch3');
    expect(alex.heard.lines.slice(from)).toEqual([
      ...['sync2', 'async2', 'sync3', 'async3'].map((form) => `${form}: minecraft:bedrock`),
      expect.stringMatching(/^batch2: minecraft:bedrock, true, .*no\.suchTask/),
      expect.stringMatching(/^batch3: minecraft:bedrock, true, .*no\.suchTask/),
    ]);
    await server.ask('raw sync2', 'sync2: minecraft:bedrock');
  });

  test('it completes, and rewrites chat after a blocking call', async () => {
    expect(await alex.complete('/raw as')).toEqual(['async2', 'async3']);
    alex.say('raw: hi');
    expect(await sam.heard.next('hi')).toBe('<Alex> hi (checked for Alex)');
  });
});
