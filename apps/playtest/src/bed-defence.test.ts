import { Vec3 } from 'vec3';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { carried, countOf, hasWindow } from './hands.testkit.ts';
import { Playtest } from './index.ts';
import { caughtUp, problemsOf } from './playtest.testkit.ts';

const FLOOR = -56;
const THROW_ONE = { status: 4, location: { x: 0, y: 0, z: 0 }, face: 0, sequence: 0 };
const playtest = new Playtest();
let server, all, ada, ben, cal, dee;

const sidebarOf = (player) => [...player.sidebar.values()];
const isAt = (player, x, y) => expect.poll(() => player.bot.entity.position.floored()).toMatchObject({ x, y });
const hold = (player, name) => player.bot.equip(player.bot.registry.itemsByName[name].id, 'hand');

async function walkTo({ bot }, x, gait = 'sprint') {
  const way = Math.sign(x - bot.entity.position.x);
  await bot.look((-way * Math.PI) / 2, 0, true);
  const arrived = Promise.withResolvers<void>();
  const check = () => way * (x - bot.entity.position.x) < 0.3 && arrived.resolve(bot.clearControlStates());
  bot.on('physicsTick', check);
  for (const control of ['forward', gait]) bot.setControlState(control, true);
  await arrived.promise;
  bot.off('physicsTick', check);
}

async function buy(player, slot) {
  const { bot } = player;
  await bot.activateEntity(bot.nearestEntity(({ name }) => name === 'mannequin'));
  await hasWindow(player);
  await bot.clickWindow(slot, 0, 0);
}

/** Strikes at full strength until the victim falls, going after them as they are knocked back. */
async function slay(attacker, victim) {
  const { bot } = attacker;
  const heard = attacker.heard.lines.length;
  while (!attacker.heard.lines.slice(heard).some((line) => line.startsWith(`${victim.name} `))) {
    const target = bot.players[victim.name].entity;
    const gap = target ? target.position.x - bot.entity.position.x : 0;
    if (Math.abs(gap) > 2.5 && target.position.y >= FLOOR)
      await walkTo(attacker, Math.min(9.5, target.position.x - 2 * Math.sign(gap)), 'forward');
    if (target) bot.attack(target);
    await bot.waitForTicks(13);
  }
  return attacker.heard.lines.slice(heard).find((line) => line.startsWith(`${victim.name} `));
}

beforeAll(async () => {
  await playtest.install('bed-defence');
  await playtest.write('plugins/bed-defence/config.yml', 'countdownSeconds: 2\nironSeconds: 0.2\nvictorySeconds: 1\n');
  server = playtest.serve();
  all = await Promise.all(['Ada', 'Ben', 'Cal', 'Dee'].map((name) => server.join(name)));
  [ada, ben, cal, dee] = all;
});
afterEach(() => expect(problemsOf(server)).toEqual([]));
afterAll(() => playtest[Symbol.asyncDispose]());

// The tests tell one story, in order. Ada and Cal are Red, in the west, and Ben and Dee are Blue.

test('four players meet in the lobby, and a countdown sends them to their bases', async () => {
  server.type('effect give Ada night_vision infinite');
  server.type('give Ada diamond 3');
  await expect.poll(() => carried(ada, 'diamond')).toBe(3);
  for (const [index, player] of all.entries()) {
    player.say('/beds join');
    if (index < 3) await expect.poll(() => sidebarOf(ada)).toEqual([`${index + 1} of 4 players`]);
  }
  for (const title of ['2', '1', 'You are Red']) await ada.shown.waitFor(title);
  await Promise.all(all.map((player, index) => isAt(player, index % 2 ? 8 : -8, FLOOR)));
  await expect.poll(() => sidebarOf(ben)).toEqual(['Red: 2 left, bed', 'Blue: 2 left, bed', 'Kills: 0']);
  expect([carried(ada, 'diamond'), ada.bot.game.gameMode]).toEqual([0, 'survival']);
  await expect.poll(() => ada.bot.teamMap.Cal?.team).toBe('red');
});

test('iron buys wool and a sword from the shopkeeper, and team mates cannot hurt each other', async () => {
  ada.bot.attack(ada.bot.players.Cal.entity);
  await walkTo(cal, -3);
  await expect.poll(() => carried(ada, 'iron_ingot')).toBeGreaterThanOrEqual(6);
  await buy(ada, 0);
  await ada.bot.clickWindow(1, 0, 0);
  await expect.poll(() => ada.bot.currentWindow.items().map(({ name }) => name)).toContain('stone_sword');
  ada.bot.closeWindow(ada.bot.currentWindow);
  await expect.poll(() => carried(ada, 'red_wool')).toBe(16);
  expect(cal.bot.health).toBe(20);
});

test('a player who falls off comes back while their bed stands, which they cannot break themselves', async () => {
  await cal.dig([-4, FLOOR, 2]);
  await cal.seesBlock('red_bed', [-4, FLOOR, 2], [-5, FLOOR, 2]);
  await walkTo(cal, -0.5, 'forward');
  await ben.heard.waitFor('Cal fell out of the world');
  await isAt(cal, -8, FLOOR);
  await expect.poll(() => carried(cal, 'wooden_sword')).toBe(1);
});

test('Red bridges the gap and breaks the bed', async () => {
  await walkTo(ada, -2.2, 'forward');
  await hold(ada, 'red_wool');
  for (const x of [-2, -1, 0]) await ada.bot.placeBlock(ada.blockAt([x, FLOOR - 1, 0]), new Vec3(1, 0, 0));
  await walkTo(ada, 4.5, 'forward');
  await ada.dig([4, FLOOR, 2]);
  await dee.heard.waitFor('Ada broke the bed of Blue!');
  await dee.seesBlock('air', [4, FLOOR, 2], [5, FLOOR, 2]);
  await expect.poll(() => sidebarOf(dee)).toContain('Blue: 2 left, no bed');
});

test('without a bed a death is final, and the last one ends the match', async () => {
  await hold(ada, 'stone_sword');
  expect(await slay(ada, ben)).toMatch(/Ada/);
  await expect.poll(() => ben.bot.game.gameMode).toBe('spectator');
  await expect.poll(() => sidebarOf(ada)).toEqual(['Red: 2 left, bed', 'Blue: 1 left, no bed', 'Kills: 1']);
  await slay(ada, dee);
  await Promise.all(all.map((player) => player.shown.waitFor('Red wins!')));
});

test('all go home with what they came with, and the next match has a whole arena', async () => {
  await Promise.all(all.map((player) => isAt(player, 0, -60)));
  await expect
    .poll(() => ada.bot.inventory.items().map(({ name, count }) => `${count} ${name}`))
    .toEqual(['3 diamond']);
  expect(all.map(({ bot }) => bot.game.gameMode)).toEqual(all.map(() => 'creative'));
  await expect.poll(() => sidebarOf(ben)).toEqual([]);
  await expect.poll(() => Object.values(ada.bot.entity.effects)).toMatchObject([{ duration: -1 }]);

  ben.say('/beds join');
  await ben.seesBlock('blue_bed', [4, FLOOR, 2], [5, FLOOR, 2]);
  await ben.seesBlock('air', [-1, FLOOR - 1, 0]);
});

test('what a player throws down while they join is not given back as well', async () => {
  const { bot } = dee;
  // Mineflayer reports where it respawned 1.5 s late, which would undo the teleport.
  await bot.waitForTicks(30);
  for (const command of ['tp Dee 20.5 -60 0.5', 'give Dee emerald 64']) server.type(command);
  await expect.poll(() => carried(dee, 'emerald')).toBe(64);
  dee.say('/beds join');
  {
    using _throwing = setInterval(() => bot._client.write('block_dig', THROW_ONE), 5);
    await expect.poll(() => sidebarOf(dee)).toEqual(['2 of 4 players']);
  }
  dee.say('/beds leave');
  await isAt(dee, 20, -60);
  await caughtUp(dee, dee);
  const lying = Object.values(bot.entities).map((entity) => entity.getDroppedItem());
  expect(carried(dee, 'emerald') + countOf(lying, 'emerald')).toBeLessThanOrEqual(64);
});
