import { once } from 'node:events';
import { Components, Items, listTag, tag } from '@yeow/game';
import { expect, test } from 'vitest';
import { startServer } from '../server.testkit.ts';

test('a door and a sign that a bot places and uses are seen by a second bot and a late one', async () => {
  const { bot, task, judge } = await startServer({ settings: { gameMode: 'survival' } });
  const [alex, sam] = await Promise.all([bot('Alex'), bot('Sam')]);
  const at = (x, y, z) => alex.entity.position.clone().set(x, y, z);
  const hold = async (type) => {
    task('inventory.setItem', { uuid: alex.player.uuid, slot: 0, item: { type, amount: 2 } });
    await expect.poll(() => alex.heldItem?.name).toBe(type);
  };
  const seenBy = (viewer) => ({
    door: [-60, -59].map((y) => viewer.blockAt(at(2, y, 0))?.getProperties().open),
    sign: viewer
      .blockAt(at(2, -60, 1))
      ?.getSignText?.()[0]
      .trim(),
  });
  const clicks = [];
  judge('playerInteract', async ({ action, block }, soFar) => {
    if (block) clicks.push(`${action} ${block.type}`);
    return soFar;
  });
  await expect.poll(() => alex.blockAt(at(2, -61, 0))?.name).toBe('grass_block');

  await hold('oak_door');
  await alex.placeBlock(alex.blockAt(at(2, -61, 0)), at(0, 1, 0));
  await expect.poll(() => alex.heldItem.count).toBe(1);
  await alex.activateBlock(alex.blockAt(at(2, -60, 0)));
  await hold('oak_sign');
  const editor = once(alex._client, 'open_sign_entity');
  await alex.placeBlock(alex.blockAt(at(2, -61, 1)), at(0, 1, 0));
  await editor;
  alex.updateSign(alex.blockAt(at(2, -60, 1)), '§cFor\n<b>sale');

  const expected = { door: [true, true], sign: 'For\n<b>sale' };
  await expect.poll(() => seenBy(sam)).toEqual(expected);
  const late = await bot('Kim');
  await expect.poll(() => seenBy(late)).toEqual(expected);
  expect(clicks).toEqual(
    ['grass_block', 'oak_door', 'grass_block'].map((name) => `RIGHT_CLICK_BLOCK minecraft:${name}`),
  );
});

test("a sign's editor follows the sign's text, a long book opens, and the packets are whole", async () => {
  const { game, player, task } = await startServer();
  const alex = await player('Alex');
  const location = { x: 0, y: -60, z: 2 };
  task('world.setBlock', { ...location, blockType: 'oak_sign' });
  task('sign.set', { ...location, side: 'back', lines: ['§aHi'] });
  const pages = Array.from({ length: 100 }, (_, page) => ({ raw: tag('string', `page ${page + 1}`.padEnd(500, '.')) }));
  const book = {
    title: tag('compound', { raw: tag('string', 'Rules') }),
    author: tag('string', 'Sam'),
    pages: listTag('compound', pages),
  };
  const components = Components.of({ 'minecraft:written_book_content': tag('compound', book) });
  const item = new Items(game.materials).toPlugin({
    type: game.materials.get('written_book').item,
    count: 1,
    components,
  });
  task('inventory.setItem', { uuid: alex.uuid, slot: 40, item });
  await expect.poll(() => alex.got('map_chunk').some(({ x, z }) => x === 0 && z === 0)).toBe(true);
  const cursor = { cursorX: 0.5, cursorY: 0.5, cursorZ: 0.25, insideBlock: false, worldBorderHit: false };
  alex.write('block_place', { hand: 0, location, direction: 2, ...cursor, sequence: 1 });
  alex.write('use_item', { hand: 1, sequence: 2, rotation: { x: 0, y: 0 } });
  await once(alex, 'open_book');
  const indexOf = (wanted) => alex.packets.findIndex(({ name }) => name === wanted);
  const [editor, opening] = [indexOf('open_sign_entity'), indexOf('open_book')];
  expect([editor - 1, editor, opening - 1, opening].map((index) => alex.packets[index])).toMatchObject([
    { name: 'tile_entity_data', spareBytes: 0, params: { location } },
    { name: 'open_sign_entity', spareBytes: 0, params: { location, isFrontText: false } },
    { name: 'set_player_inventory', spareBytes: 0, params: { slotId: 40 } },
    { name: 'open_book', spareBytes: 0, params: { hand: 1 } },
  ]);
  expect(alex.packets[opening - 1].bytes.includes('page 100')).toBe(true);
});
