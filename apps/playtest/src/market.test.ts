import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { carried, click, hasWindow, onTop, press, shut, smash, use, write, YAWS } from './hands.testkit.ts';
import { Playtest } from './index.ts';
import { caughtUp, guest, problemsOf } from './playtest.testkit.ts';
import { serveProbe } from './probe.testkit.ts';

const playtest = new Playtest();
let server, inPlugin, alex, sam;

const uuidOf = (player) => player.bot.player.uuid;
const stand = async (player, x, z, facing = 'south') => {
  await inPlugin(({ Player }, uuid, to) => new Player(uuid).teleport(to), uuidOf(player), {
    x,
    y: -60,
    z,
    yaw: YAWS[facing],
  });
  await player.seesPlayer(player, [x, -60, z]);
};
const hold = async (player, type, amount = 1) => {
  const item = type && { type, amount };
  await inPlugin(({ Player }, uuid, item) => new Player(uuid).setItemInMainHand(item), uuidOf(player), item);
  await expect.poll(() => player.bot.heldItem?.name ?? null).toBe(type);
};
const blockAt = (point) => inPlugin(({ World }, point) => new World('world').getBlock(...point), point);
const typeAt = async (point) => (await blockAt(point)).type.replace('minecraft:', '');
const stockAt = (point) =>
  inPlugin(async ({ Inventory }, point) => {
    const items = await Inventory.ofBlock('world', ...point).getContents();
    return items.reduce((sum, item) => sum + (item?.amount ?? 0), 0);
  }, point);
const coinsOf = (uuid) => inPlugin(({ serviceRequest }, uuid) => serviceRequest('economy', '/balance', { uuid }), uuid);

beforeAll(async () => {
  await playtest.install('economy', 'claims', 'chest-shop', 'kits', 'sidebar');
  ({ server, inPlugin, alex, sam } = await serveProbe(playtest, { gamemode: 'survival' }));
});
afterEach(() => expect(problemsOf(server)).toEqual([]));
afterAll(() => playtest[Symbol.asyncDispose]());

// The tests tell one story, in order. Alex's land is x 0 to 15, and Sam stands just west of it.

describe('claims', () => {
  const [chest, door] = [
    [0, -60, 2],
    [0, -60, 4],
  ];

  test('the owner builds', async () => {
    await stand(alex, 2.5, 3.5);
    await alex.ask('/claim', 'This land is now yours.');
    await hold(alex, 'chest');
    await use(alex, [0, -61, 2]);
    await hold(alex, 'oak_door');
    await use(alex, [0, -61, 4]);
    await sam.seesBlock('chest', chest);
    await sam.seesBlock('oak_door', door, [0, -59, 4]);
  });

  test('a stranger cannot dig, open a chest or a door, or place from outside', async () => {
    await stand(sam, -2.5, 3.5);
    for (const point of [chest, door, [0, -61, 3]]) await smash(sam, point);
    for (const point of [chest, door]) await use(sam, point);
    await hold(sam, 'cobblestone', 2);
    await use(sam, [-1, -61, 6]);
    await use(sam, [-1, -60, 6], 'east');
    expect(await Promise.all([chest, [0, -61, 3], [-1, -60, 6], [0, -60, 6]].map(typeAt))).toEqual([
      'chest',
      'grass_block',
      'cobblestone',
      'air',
    ]);
    expect(await blockAt(door)).toMatchObject({ type: 'minecraft:oak_door', state: { open: false } });
    expect(sam.bot.currentWindow).toBeNull();
    await expect.poll(() => carried(sam, 'cobblestone')).toBe(1);
  });
});

describe('the chest shop', () => {
  // On nobody's land, so that the shop has to protect itself.
  const [chest, sign] = [
    [-6, -60, 8],
    [-6, -59, 8],
  ];
  // mineflayer's own getSignText cannot read a line with a style.
  const labelOf = (player) =>
    player.blockAt(sign).blockEntity?.front_text.messages.map((line) => line.text ?? line['']);
  const putSign = async (player, ...lines) => {
    await hold(player, 'oak_sign');
    player.bot.setControlState('sneak', true);
    await use(player, chest);
    player.bot.setControlState('sneak', false);
    await write(player, sign, ...lines);
  };

  test('a sign on a chest opens a shop', async () => {
    await stand(alex, -5.5, 6.5);
    await stand(sam, -3.5, 6.5);
    await hold(alex, 'chest');
    await use(alex, [-6, -61, 8]);
    await inPlugin(
      ({ Inventory }, at) => Inventory.ofBlock('world', ...at).addItem({ type: 'diamond', amount: 20 }),
      chest,
    );
    await putSign(alex, '[shop]', '8 diamond', '30');
    await alex.heard.waitFor('Your shop sells 8 diamond for 30 coins.');
    await expect.poll(() => labelOf(sam)).toEqual(['[Shop]', '8 diamond', '30 coins', 'Alex']);
  });

  test('a buyer cannot open, break, join or reprice it', async () => {
    await hold(sam, null);
    await use(sam, chest);
    for (const point of [chest, sign]) await smash(sam, point);
    await write(sam, sign, '[shop]', '20 diamond', '1');
    await hold(sam, 'chest');
    await use(sam, [-5, -61, 8]);
    expect(sam.bot.currentWindow).toBeNull();
    expect(await Promise.all([chest, sign, [-5, -60, 8]].map(typeAt))).toEqual(['chest', 'oak_sign', 'air']);
    expect(labelOf(sam)).toContain('30 coins');
  });

  test('a buyer who quits between paying and getting is refunded', async () => {
    const kim = await guest(server, 'Kim');
    await stand(kim, -5.5, 10.5);
    const uuid = uuidOf(kim);
    // The click and the end of the stream arrive together, so the quit is in before the economy can answer.
    const { socket } = kim.bot._client;
    socket.cork();
    press(kim, sign);
    await expect.poll(() => socket.writableLength).toBeGreaterThan(0);
    socket.end();
    // The file has no balance of Kim's until some coins have moved.
    const balances = async () =>
      JSON.parse(await readFile(join(playtest.dir, 'plugins/economy/balances.json'), 'utf8'));
    await expect.poll(async () => (await balances()).balances[uuid]).toBe(100);
    expect(await coinsOf(uuidOf(alex))).toBe(100);
    expect(await stockAt(chest)).toBe(20);
  });

  test('clicks as fast as can be buy what there is, and pay for just that', async () => {
    await Promise.all([1, 2, 3, 4].map(() => use(sam, sign)));
    await caughtUp(alex, sam);
    await sam.heard.waitFor('This shop is out of stock.');
    await expect.poll(() => carried(sam, 'diamond')).toBe(16);
    expect([await coinsOf(uuidOf(sam)), await coinsOf(uuidOf(alex)), await stockAt(chest)]).toEqual([40, 160, 4]);
  });
});

describe('the kit menu', () => {
  test('no kind of click takes an icon out, and a kit comes once', async () => {
    await inPlugin(({ Player }, uuid) => new Player(uuid).inventory.clear(), uuidOf(sam));
    sam.say('/kit');
    await expect.poll(() => onTop(sam).flatMap((item) => item?.name ?? [])).toEqual(['bricks', 'chest', 'iron_sword']);
    // Pick up, shift, a number key, the middle button, drop and double click.
    for (const [mode, button] of [[0], [1], [2, 8], [3, 2], [4, 1], [6]]) await click(sam, 0, mode, button);
    await sam.heard.waitFor('You can take the Builder kit again in 10 min.');
    await expect.poll(() => JSON.stringify(onTop(sam)[0].components)).toContain('Again in 10 min');
    await shut(sam);
    const items = await inPlugin(({ Player }, uuid) => new Player(uuid).inventory.getContents(), uuidOf(sam));
    expect(items.filter(Boolean)).toEqual([
      { type: 'minecraft:bricks', amount: 64 },
      { type: 'minecraft:bricks', amount: 64 },
      { type: 'minecraft:oak_door', amount: 2 },
    ]);
  });

  test('it closes when its plugin is reloaded', async () => {
    sam.say('/kit');
    await hasWindow(sam);
    await server.ask('yeow reload kits', /Reloaded kits/);
    await expect.poll(() => sam.bot.currentWindow).toBeNull();
  });
});

test('the sidebar shows each player their own figures, a late one too, until they hide it', async () => {
  const linesOf = ({ sidebar }) => [...sidebar.values()];
  const lee = await guest(server, 'Lee');
  await expect.poll(() => linesOf(lee)).toEqual(expect.arrayContaining(['Name: Lee', 'At: 0 -60 0', 'Online: 3']));
  await expect.poll(() => linesOf(alex)).toEqual(expect.arrayContaining(['Name: Alex']));
  await lee.ask('/sidebar', 'Your sidebar is hidden.');
  await expect.poll(() => linesOf(lee)).toEqual([]);
  expect(linesOf(alex)).toHaveLength(7);
});

test('a Menu turns its pages, keeps fixed entries, and tells when it is closed', async () => {
  await inPlugin(async ({ Menu, Player, seen }, uuid) => {
    const numbered = (_, n) => ({
      item: { type: 'paper', amount: n + 1 },
      onClick: ({ action, view }) => seen.push([n + 1, action, view.page]),
    });
    const entries = [...Array.from({ length: 14 }, numbered), { item: { type: 'barrier' }, slot: 4 }];
    await new Menu({ title: 'Pages', rows: 1, entries, onClose: () => seen.push('closed') }).open(new Player(uuid));
  }, uuidOf(sam));
  const shown = () => onTop(sam).map((item) => (item?.name === 'paper' ? item.count : (item?.name ?? null)));
  await expect.poll(shown).toEqual([null, 1, 2, 3, 'barrier', 4, 5, 6, 'arrow']);
  await click(sam, 8);
  await click(sam, 1, 0, 1);
  await click(sam, 8);
  await expect.poll(shown).toEqual(['arrow', 13, 14, null, 'barrier', null, null, null, null]);
  await shut(sam);
  await expect.poll(() => inPlugin(({ seen }) => seen)).toEqual([[7, 'RIGHT', 1], 'closed']);
});
