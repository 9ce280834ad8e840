import { expect, test } from 'vitest';
import { allow, refuse, startGame } from '../game.testkit.ts';
import { toLegacy } from '../index.ts';

test.each([
  [{}, '<red>%1$s &c $& %%', '<Alex> <red>%1$s &c $& %%'],
  [{ format: '§7%s§f: %s 100%%' }, 'hi', '§7Alex§f: hi 100%'],
  [{ format: '%2$s, says %1$s %3$s', message: '%1$s' }, 'hi', '%1$s, says Alex %3$s'],
  [{ format: '§%2$s' }, 'cheese', 'cheese'],
])('with mods %o, %j reads %j', async (mods, typed, shown) => {
  const { join, listen } = await startGame();
  const alex = join('Alex');
  listen('playerChat', () => allow(mods));
  alex.does.chat(typed);
  expect(toLegacy(alex.got('message').at(-1).text)).toBe(shown);
});

test('a cancelled line reaches nobody', async () => {
  const { join, listen, logged } = await startGame();
  const alex = join('Alex');
  const chats = listen('playerChat', refuse);
  alex.does.chat('psst');
  const fields = { message: 'psst', format: '<%1$s> %2$s', recipients: [alex.uuid] };
  expect(chats.heard).toEqual([{ player: alex.uuid, playerName: 'Alex', ...fields }]);
  expect([alex.lines(), logged.info]).toEqual([['Alex joined the game'], ['Alex joined the game']]);
});

test('a format cannot multiply a message without bound', async () => {
  const { join, listen } = await startGame();
  const alex = join('Alex');
  listen('playerChat', () => allow({ format: '%2$s'.repeat(16_000), message: 'x'.repeat(65_000) }));
  alex.does.chat('hi');
  expect(alex.lines().at(-1)).toHaveLength(65_535);
});

test('a line goes once to each recipient who is online, and to the console', async () => {
  const { join, listen, logged } = await startGame();
  const [alex, bob] = ['Alex', 'Bob'].map(join);
  listen('playerChat', () => allow({ recipients: [bob.uuid, bob.uuid.toUpperCase(), 'nobody'] }));
  alex.does.chat('psst');
  const said = (lines) => lines.filter((line) => line.includes('psst'));
  expect([alex.lines(), bob.lines(), logged.info].map(said)).toEqual([[], ['<Alex> psst'], ['<Alex> psst']]);
});

test("the display name's codes end with it", async () => {
  const { join, listen, task } = await startGame();
  const alex = join('Alex');
  task('player.setDisplayName', { uuid: alex.uuid, value: '§c§lBoss' });
  listen('playerChat', () => allow({ format: '§7[%1$s] %2$s' }));
  alex.does.chat('hi');
  expect(toLegacy(alex.got('message').at(-1).text)).toBe('§7[§c§lBoss§7] hi');
});
