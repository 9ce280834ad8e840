import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { Playtest } from './index.ts';
import { caughtUp, problemsOf } from './playtest.testkit.ts';

const BANK = `
import { createWorker, log, onUnload, pdcGet, Player, registerCommand, store, World } from '@yeow/api';

const accounts = ['a', 'b', 'c'];
const transfer = (_, n) =>
  store.transaction(async (tx) => {
    const [from, to] = [accounts[n % 3], accounts[(n + 1) % 3]];
    tx.set(from, (await tx.get(from)) - n);
    tx.set(to, (await tx.get(to)) + n);
  });

const jobs = {
  arena: async () => (await World.create('arena', { terrain: 'flat' })).name,
  visit: async (name) => (await Player.get(name)).teleport({ world: 'arena', x: 3.5, y: -60, z: 4.5 }),
  transfers: async () => (await Promise.all(Array.from({ length: 300 }, transfer))).length,
  tag: (uuid) => new Player(uuid).setPdc('Title', '😀 \\0 \\ud83d'),
  tagged: (uuid) => pdcGet(uuid, 'title'),
  dump: () => Array.fromAsync(store.entries(), ({ key, value }) => key + '=' + value),
  worker: () => createWorker({ name: 'clerk', code: "$send('task', 'store.set', { key: 'worker', value: '1' })" }).load(),
};
registerCommand('bank', {
  executor: async ({ args: [job, argument] }) => log.info(job, JSON.stringify((await jobs[job](argument)) ?? null)),
});

onUnload(async () => {
  await store.set('awaited', 1);
  for (let n = 1; n <= 300; n++) store.set('unawaited', n);
});
`;

const playtest = new Playtest();
let server, alex, sam;

const bank = async (job, argument = '') =>
  JSON.parse((await server.ask(`bank ${job} ${argument}`, `[bank] ${job} `)).split(`${job} `)[1]);

beforeAll(async () => {
  await Promise.all([playtest.install('homes', 'block-log', 'economy', 'shop'), playtest.installSource('bank', BANK)]);
  server = playtest.serve();
  [alex, sam] = [await server.join('Alex'), await server.join('Sam')];
  await server.ask('op Alex', 'Made Alex a server operator');
});
afterEach(() => expect(problemsOf(server)).toEqual([]));
afterAll(() => playtest[Symbol.asyncDispose]());

// The tests tell one story, in order: data is stored, the server is killed, and the data is used.

test('block-log tells who broke and placed a block', async () => {
  await server.ask('setblock 2 -60 2 oak_stairs[facing=east,half=top]', 'Changed the block');
  await sam.seesBlock('oak_stairs', [2, -60, 2]);
  await sam.dig([2, -60, 2]);
  await alex.seesBlock('air', [2, -60, 2]);
  await sam.place('cobblestone', [2, -60, 2]);
  await sam.place('cobblestone', [2, -60, 0]);
  await server.ask('setblock 2 -60 0 gold_block', 'Changed the block');
  await caughtUp(alex, sam);
  await expect
    .poll(() => alex.ask('/lookup 2 -60 2'))
    .toMatch(/^\d+ min ago: Sam placed minecraft:cobblestone\n\d+ min ago: Sam broke minecraft:oak_stairs$/);
  await server.ask('save-all', 'Saved');
});

test('two purchases at once spend no coin twice', async () => {
  alex.say('/buy gold');
  await alex.ask('/buy gold', 'You have only 40 coins.');
  await alex.heard.waitFor('Bought gold. You have 40 coins left.');
  await sam.seesBlock('gold_block', [0, -61, 0]);
});

test('homes and warps are set in any world', async () => {
  await alex.ask('/sethome', 'Home home is set');
  await bank('arena');
  await bank('visit', 'Alex');
  await alex.seesPlayer(alex, [3.5, -60, 4.5]);
  for (const name of ['Camp', 'cave', '__proto__', 'hut']) await alex.ask(`/sethome ${name}`, `${name} is set`);
  await alex.ask('/delhome HUT', 'is gone');
  expect(await alex.complete('/home ca')).toEqual(['camp', 'cave']);

  await alex.ask('/setwarp pit', 'Warp pit is set');
  expect(await sam.complete('/warp ')).toEqual(['pit']);
  await sam.ask('/warp PIT', 'Welcome to PIT');
  await alex.seesPlayer(sam, [3.5, -60, 4.5]);
});

test("a plugin's transactions keep their total, and its worker and its unload hook write to its store", async () => {
  expect(await bank('transfers')).toBe(300);
  await bank('worker');
  await server.ask('yeow reload bank', /reloaded/i);
  expect(await bank('dump')).toEqual(['a=200', 'awaited=1', 'b=-100', 'c=-100', 'unawaited=300', 'worker=1']);
});

test('all that was confirmed outlasts a kill, and a player who is away can be rolled back', async () => {
  const { uuid } = sam.bot.player;
  const stored = await bank('dump');
  expect(await bank('tag', uuid)).toBe(true);
  server.crash();
  await server.exited;
  server = playtest.serve();
  alex = await server.join('Alex');

  expect(await bank('dump')).toEqual(stored);
  expect(await bank('tagged', uuid)).toBe('😀 \0 \ud83d');
  expect(await alex.ask('/homes', 'Homes')).toBe('Homes: home, camp, cave, __proto__');
  await alex.ask('/balance', 'You have 40 coins.');
  expect(await alex.ask('/warp pit')).toBe('pit is in arena, which is not loaded.');
  await bank('arena');
  await alex.ask('/home camp', 'Welcome to camp');
  await alex.seesPlayer(alex, [3.5, -60, 4.5]);
  await alex.ask('/home', 'Welcome to home');
  await alex.seesBlock('cobblestone', [2, -60, 2]);

  expect(await alex.ask('/rollback sam 60')).toBe('Undid 2 of 3 changes by Sam.');
  await alex.seesBlock('oak_stairs', [2, -60, 2]);
  expect(alex.blockAt([2, -60, 2]).getProperties()).toMatchObject({ facing: 'east', half: 'top' });
  await alex.seesBlock('gold_block', [2, -60, 0]);
});
