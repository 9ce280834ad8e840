import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { allow, refuse, startGame } from '../game.testkit.ts';
import { toLegacy } from '../index.ts';

/** Red on the left, blue on the right. */
function picture(width, height) {
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++)
    png.data.writeUInt32BE(at % width < width / 2 ? 0xff0000ff : 0xffff, at * 4);
  return PNG.sync.write(png).toString('base64');
}

test('the server tasks report the settings, and a broadcast reaches players and the console', async () => {
  const { task, join, logged } = await startGame();
  const alex = join('Alex');
  task('server.broadcast', { message: { text: '<bold>News' } });
  expect([alex.lines().at(-1), logged.info.at(-1)]).toEqual(['News', 'News']);
  expect(['getMotd', 'getVersion', 'getTps', 'getMaxPlayers'].map((name) => task(`server.${name}`))).toEqual([
    '§aHi',
    'Yeow 1.2.3 (MC: 1.21.11)',
    { tps1m: 20, tps5m: 19, tps15m: 18 },
    5,
  ]);
});

test("a ping's mods last for one reply, a new text for good", async () => {
  const { game, task, listen } = await startGame();
  task('server.setMotd', { motd: '<red>New' });
  const pings = listen('serverPing');
  const replies = [1, 2, 3].map(() => game.status('127.0.0.1'));
  for (const verdict of [allow({ motd: '<gold>Once', maxPlayers: 0 }), allow(), refuse()]) await pings.answer(verdict);
  const shown = (await Promise.all(replies)).map((status) => status && [toLegacy(status.motd), status.maxPlayers]);
  expect(shown).toEqual([['§6Once', 0], ['§cNew', 5], undefined]);
  expect(pings.heard[0]).toEqual({ address: '/127.0.0.1', numPlayers: 0, maxPlayers: 5, motd: '§cNew' });
});

test.each([
  [2, 1],
  [64, 64],
  [300, 100],
])('a %ix%i icon becomes 64x64', async (width, height) => {
  const { game, listen } = await startGame();
  listen('serverPing', () => allow({ icon: picture(width, height) }));
  const icon = PNG.sync.read(game.status('127.0.0.1').icon);
  expect([icon.width, icon.height]).toEqual([64, 64]);
  expect([31, 32, 4095].map((pixel) => icon.data.readUInt32BE(pixel * 4))).toEqual([0xff0000ff, 0xffff, 0xffff]);
});

test.each([
  ['text', 'hello'],
  ['a cut-off file', picture(64, 64).slice(0, 80)],
  ['too large a picture', picture(1025, 1)],
])('%s as an icon draws one warning, and the reply goes without', async (_, icon) => {
  const { game, listen, logged } = await startGame();
  listen('serverPing', () => allow({ icon }));
  expect([1, 2].map(() => game.status('127.0.0.1').icon)).toEqual([undefined, undefined]);
  expect(logged.warn).toEqual([expect.stringContaining('Ignored the "icon"')]);
});
