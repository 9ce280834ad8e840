import { blockEntityFrom, blockEntityNbt, DATA_VERSION, listTag, tag } from '@yeow/storage';
import { expect, test } from 'vitest';
import { entityAt, setEntity } from '../building/blocks.ts';
import { startSite } from '../building/site.testkit.ts';
import { allow, refuse } from '../game.testkit.ts';

const at = { x: 0, y: -60, z: 2 };
const BLANK = ['', '', '', ''];

async function startSigns(options = {}) {
  const site = await startSite(options);
  return {
    ...site,
    lines: (side = 'front') => site.task('sign.get', at)[side].lines,
    setSign: (change) => site.task('sign.set', { ...at, side: 'front', ...change }),
    type: (client, lines, side = 'front') => client.does.writeSign(at, side, [...lines, ...BLANK].slice(0, 4)),
  };
}

test('placing a sign opens its editor, and what is typed stays text', async () => {
  const { alex, listen, lines, type, setSign } = await startSigns();
  const { heard } = listen('signChange', () => allow());
  alex.put('oak_sign', 0, 2);
  expect(alex.got('signEditor')).toMatchObject([{ position: at, side: 'front' }]);
  type(alex, ['§cRed§', '<red>a\n\0b', '{"text":"x"}', '🙂']);
  const text = ['Red', '<red>ab', '{"text":"x"}', '🙂'];
  expect(heard).toEqual([{ player: alex.uuid, playerName: 'Alex', world: 'world', ...at, side: 'front', lines: text }]);
  setSign({ lines: lines() });
  expect(lines()).toEqual(text);
});

test('an edit counts only from the holder of the editor, for that side of that sign, once, and within reach', async () => {
  const { alex, builder, lines, type, set } = await startSigns();
  const sam = builder('Sam');
  alex.put('oak_sign', 0, 2);
  sam.click(0, -60, 2);
  type(sam, ['not given']);
  type(alex, ['first']);
  type(alex, ['twice']);
  alex.click(0, -60, 2);
  type(alex, ['other side'], 'back');
  alex.click(0, -60, 2);
  alex.walk(0.5, -6);
  type(alex, ['too far']);
  expect([lines()[0], lines('back'), sam.got('signEditor')]).toEqual(['first', BLANK, []]);
  sam.click(0, -60, 2);
  set(0, -60, 2, 'air');
  set(0, -60, 2, 'oak_sign');
  type(sam, ['another sign']);
  expect(lines()).toEqual(BLANK);
  type(sam, ['x'.repeat(385)]);
  expect(sam.closedWith).toBe('A sign takes 4 lines of up to 384 characters');
});

test('a click edits the side that the player faces, unless the sign is waxed or the player an adventurer', async () => {
  const { alex, setSign, task, type, lines } = await startSigns();
  alex.put('oak_sign', 0, 2);
  alex.walk(0.5, 4.5);
  alex.click(0, -60, 2);
  setSign({ waxed: true });
  type(alex, ['late'], 'back');
  alex.click(0, -60, 2);
  setSign({ waxed: false });
  task('player.setGamemode', { uuid: alex.uuid, value: 'adventure' });
  alex.click(0, -60, 2);
  expect(alex.got('signEditor').map(({ side }) => side)).toEqual(['front', 'back']);
  expect(lines('back')).toEqual(BLANK);
});

test('a line that the player leaves alone keeps its format, and what a plugin wrote meanwhile', async () => {
  const { alex, set, setSign, type, lines } = await startSigns();
  set(0, -60, 2, 'oak_sign[rotation=8]');
  setSign({ lines: ['§1[Shop]', '§2old', 'stock: 1'] });
  alex.click(0, -60, 2);
  setSign({ lines: ['§1[Shop]', '§2old', 'stock: 2'] });
  type(alex, ['[Shop]', 'new', 'stock: 1']);
  expect(lines()).toEqual(['§1[Shop]', 'new', 'stock: 2', '']);
});

test('a handler may refuse an edit, change its lines, or write the sign itself', async () => {
  const { alex, listen, setSign, type, lines, task, tick } = await startSigns();
  await tick(3);
  const changes = listen('signChange');
  alex.put('oak_sign', 0, 2);
  type(alex, ['rude']);
  alex.updates.length = 0;
  await changes.answer(refuse());
  expect([lines(), alex.got('blockEntityChanged').length]).toEqual([BLANK, 1]);

  alex.click(0, -60, 2);
  type(alex, ['typed']);
  setSign({ lines: ['§aset'] });
  await changes.answer();
  expect(lines()[0]).toBe('§aset');

  alex.click(0, -60, 2);
  type(alex, ['[shop]', '5']);
  setSign({ waxed: true, color: 'red', glowing: true });
  await changes.answer(allow({ lines: ['§1[Shop]', '5'] }));
  expect(task('sign.get', at)).toEqual({
    front: { lines: ['§1[Shop]', '5', '', ''], color: 'red', glowing: true },
    back: { lines: BLANK, color: 'black', glowing: false },
    waxed: true,
  });
});

test('a blockPlace handler writes the sign that is about to be, which goes with a refusal', async () => {
  const { alex, listen, setSign, lines, task } = await startSigns();
  const places = listen('blockPlace');
  alex.put('oak_sign', 0, 2);
  setSign({ lines: ['never'] });
  await places.answer(refuse());
  expect(task('sign.get', at)).toBeNull();
  expect(() => setSign({ lines: [] })).toThrow('There is no sign at 0, -60, 2 in world: that is minecraft:air');
  alex.put('oak_sign', 0, 2);
  setSign({ lines: ['Private'], waxed: true });
  await places.answer();
  expect([lines()[0], alex.got('signEditor')]).toEqual(['Private', []]);
});

test("an old world's sign keeps the rest of its data, and its commands do not run", async () => {
  const { alex, set, listen, type, lines } = await startSigns();
  const commands = listen('playerCommand');
  const { world } = alex.player;
  const line = '{"text":"Go","color":"red","clickEvent":{"action":"run_command","value":"/say hi"}}';
  const front_text = tag('compound', { messages: listTag('string', [line, '""', '""', '""']) });
  set(0, -60, 2, 'oak_sign[rotation=8]');
  setEntity(world, at, blockEntityFrom({ id: tag('string', 'sign'), front_text, owner: tag('int', 7) }, 3953));
  alex.click(0, -60, 2);
  type(alex, ['Go', 'on']);
  expect([lines(), commands.heard]).toEqual([['§cGo', 'on', '', ''], []]);
  const nbt = blockEntityNbt(entityAt(world, at), DATA_VERSION);
  expect(nbt.owner).toEqual(tag('int', 7));
  expect(JSON.stringify(nbt)).toContain('say hi');
});
