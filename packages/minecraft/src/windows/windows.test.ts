import { once } from 'node:events';
import { Vec3 } from 'vec3';
import { expect, test } from 'vitest';
import { startServer, uuidOf } from '../server.testkit.ts';
import { data, serializerOf } from '../wire/protocol.ts';
import { windowPackets } from './index.ts';

const CHEST = { x: 2, y: -60, z: 0 };
const ALEX = { uuid: uuidOf('Alex') };
const idOf = (name) => data.itemsByName[name].id;
const listed = (items) => items.filter(Boolean).map(({ count, name }) => `${count} ${name}`);

test("mineflayer's window functions work, a refusal is undone, and others see the lid and the armour", async () => {
  const { bot, player, task, judge } = await startServer({ settings: { gameMode: 'survival' } });
  const held = (address) =>
    task('inventory.getContents', address).flatMap((item) => (item ? `${item.amount} ${item.type.slice(10)}` : []));
  task('world.setBlock', { ...CHEST, blockType: 'chest' });
  task('inventory.setItem', { ...CHEST, slot: 0, item: { type: 'iron_helmet', amount: 1, meta: { lore: ['Old'] } } });
  const [alex, sam] = await Promise.all([bot('Alex'), player('Sam')]);
  task('inventory.addItem', { ...ALEX, item: { type: 'stone', amount: 40 } });
  await expect.poll(() => listed(alex.inventory.items())).toEqual(['40 stone']);

  const chest = await alex.openContainer(alex.blockAt(new Vec3(2, -60, 0)));
  await chest.deposit(idOf('stone'), null, 25);
  await chest.withdraw(idOf('iron_helmet'), null, 1);
  await expect.poll(() => [held(CHEST), held(ALEX)]).toEqual([['25 stone'], ['15 stone', '1 iron_helmet']]);

  const guard = judge('inventoryClick', async () => ({ cancelled: true, mods: {} }));
  await alex.clickWindow(1, 0, 0);
  expect(chest.selectedItem?.count).toBe(25);
  await expect.poll(() => [listed(chest.containerItems()), chest.selectedItem]).toEqual([['25 stone'], null]);
  guard[Symbol.dispose]();
  chest.close();
  await once(alex, 'setWindowItems:0');

  await alex.equip(idOf('iron_helmet'), 'head');
  await alex.toss(idOf('stone'), null, 5);
  await expect.poll(() => held(ALEX)).toEqual(['10 stone', '1 iron_helmet']);
  expect(task('inventory.getItem', { ...ALEX, slot: 39 }).meta).toEqual({ lore: ['Old'] });
  await expect
    .poll(() => sam.got('entity_equipment').flatMap(({ equipments }) => equipments))
    .toContainEqual({ slot: 5, item: expect.objectContaining({ itemId: idOf('iron_helmet') }) });
  const lid = { location: CHEST, byte1: 1, blockId: data.blocksByName.chest.id };
  expect(sam.got('block_action')).toEqual([1, 0].map((byte2) => ({ ...lid, byte2 })));
  // A click in the grid waits for the result slot.
  await alex.clickWindow(1, 0, 0);

  const types = [];
  alex.on('windowOpen', ({ type }) => types.push(type.slice(10)));
  for (const blockType of ['hopper', 'dropper', 'shulker_box']) {
    task('world.setBlock', { ...CHEST, blockType });
    task('inventory.open', { ...CHEST, ...ALEX });
  }
  await expect.poll(() => types).toEqual(['hopper', 'generic_3x3', 'shulker_box']);
});

test('each packet of a window parses back whole, and creative packets in survival are undone', async () => {
  const { player, task } = await startServer({ settings: { gameMode: 'survival' } });
  const alex = await player('Alex');
  const shop = { id: 'shop' };
  const item = { itemCount: 1, itemId: idOf('diamond'), addedComponentCount: 0, removedComponentCount: 0 };
  alex.write('set_creative_slot', { slot: 36, item: { ...item, components: [], removeComponents: [] } });
  await expect.poll(() => alex.got('window_items').length).toBe(2);
  expect(task('player.getItemInMainHand', ALEX)).toBe(null);

  const first = alex.packets.length;
  task('world.setBlock', { ...CHEST, blockType: 'chest' });
  task('inventory.open', { ...CHEST, ...ALEX });
  task('inventory.create', { ...shop, size: 54, title: '<red>Shop 😀', locked: false });
  task('inventory.open', { ...shop, ...ALEX });
  task('inventory.setItem', { ...shop, slot: 53, item: { type: 'egg', amount: 99 } });
  await once(alex, 'set_slot');
  const cursorItem = { itemId: idOf('egg'), itemCount: 99, components: [], removeComponents: [] };
  const { stateId } = alex.got('set_slot')[0];
  alex.write('window_click', { windowId: 2, stateId, slot: 53, mouseButton: 0, mode: 0, changedSlots: [], cursorItem });
  await once(alex, 'set_slot');
  task('inventory.destroy', shop);
  await once(alex, 'close_window');

  expect(alex.got('open_window').map(({ windowId, inventoryType }) => [windowId, inventoryType])).toEqual([
    [1, 2],
    [2, 5],
  ]);
  expect(alex.got('set_slot').map(({ windowId, slot, item }) => [windowId, slot, item.itemCount])).toEqual([
    [2, 53, 99],
    [2, 53, 0],
  ]);
  expect([alex.got('block_action').length, alex.got('close_window')]).toEqual([2, [{ windowId: 2 }]]);
  expect(alex.packets.slice(first).filter(({ name, spareBytes }) => spareBytes || name === 'bundle_delimiter')).toEqual(
    [],
  );
  expect(alex.errors).toEqual([]);

  // A click's guess covers the cursor, so no click leads to this one.
  const [[name, params]] = windowPackets.cursor({ stack: { type: data.itemsByName.egg, count: 3 } });
  const bytes = serializerOf('play').createPacketBuffer({ name, params });
  expect(alex.deserializer.parsePacketBuffer(bytes)).toMatchObject({
    data: { name: 'set_cursor_item', params: { contents: { itemId: idOf('egg'), itemCount: 3 } } },
    metadata: { size: bytes.length },
  });
});
