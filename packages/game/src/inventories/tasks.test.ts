import { LateReply } from '@yeow/catalogue';
import { describe, expect, test } from 'vitest';
import { storageInMemory } from '../saving/open-storage.ts';
import { CHEST, item, startWindows } from './inventories.testkit.ts';
import { MAX_MENUS } from './menus.ts';

test('each kind of address has its size, type and slots', async () => {
  const { join, place, menu, task, put, contents } = await startWindows();
  const alex = join('Alex');
  place('blue_shulker_box');
  const addresses = [menu('shop', { size: 18 }), alex.address, { ...alex.address, enderChest: true }, CHEST];
  for (const [at, address] of addresses.entries()) put(address, { [at]: '1 egg' });
  const read = (address) => [task('inventory.getType', address), task('inventory.getSize', address), contents(address)];
  expect(addresses.map(read)).toEqual([
    ['CUSTOM', 18, { 0: '1 egg' }],
    ['PLAYER', 41, { 1: '1 egg' }],
    ['ENDER_CHEST', 27, { 2: '1 egg' }],
    ['BLUE_SHULKER_BOX', 27, { 3: '1 egg' }],
  ]);
});

test('slots are set, cleared, added to and removed from', async () => {
  const { place, task, contents } = await startWindows();
  place('hopper');
  const run = (name, params) => task(`inventory.${name}`, { ...CHEST, ...params });
  run('fill', { item: item('1 dirt') });
  run('setContents', { items: [item('99 egg'), null] });
  run('setItems', { slots: [2, 3], item: item('15 egg', { displayName: 'Rare' }) });
  run('clear', { slot: 3 });
  expect(contents(CHEST)).toEqual({ 0: '99 egg', 2: '15 egg', 4: '1 dirt' });
  expect(run('addItem', { item: item('40 egg') })).toBe(8);
  expect(run('removeItem', { item: item('200 egg') })).toBe(69);
  expect(run('removeItem', { item: item('2 no_such_item') })).toBe(2);
  expect(contents(CHEST)).toEqual({ 2: '15 egg', 4: '1 dirt' });
  run('clear');
  expect(contents(CHEST)).toEqual({});
});

test("a player's hands follow the held slot, and what they have no room for is dropped", async () => {
  const { join, task, contents } = await startWindows();
  const alex = join('Alex');
  alex.does.holdSlot(4);
  task('player.setItemInMainHand', { ...alex.address, item: item('2 egg') });
  task('player.setItemInOffHand', { ...alex.address, item: item('1 shield') });
  expect(contents(alex.address)).toEqual({ 4: '2 egg', 40: '1 shield' });
  alex.does.swapHands();
  expect(['Main', 'Off'].map((hand) => task(`player.getItemIn${hand}Hand`, alex.address).amount)).toEqual([1, 2]);
  expect(task('inventory.addItem', { ...alex.address, item: item(`${35 * 64 + 5} stone`) })).toBe(0);
  expect(alex.thrown()).toEqual(['5 stone']);
});

test('a bad slot, amount or address is an error that changes nothing', async () => {
  const { join, menu, task, contents, place } = await startWindows();
  const alex = join('Alex');
  const shop = menu('shop');
  place('brewing_stand');
  const egg = item('1 egg');
  for (const [name, params, message] of [
    ['setItems', { ...shop, slots: [0, 9], item: egg }, '"slot" must be from 0 to 8, not 9'],
    ['clear', { ...shop, slot: -1 }, 'not -1'],
    ['setContents', { ...shop, items: [egg, item('100 egg')] }, 'must be from 0 to 99, not 100'],
    ['removeItem', { ...shop, item: item('-1 egg') }, 'not -1'],
    ['addItem', { ...alex.address, item: item('1601 egg') }, 'can be given 1600'],
    ['getSize', { id: 'other' }, 'Inventory not found: other'],
    ['getSize', { uuid: 'nobody' }, 'Player not found'],
    ['getSize', { x: 0, y: -61, z: 0 }, 'No container at 0, -61, 0 in world'],
    ['getSize', { x: 0 }, 'needs an "id"'],
    ['create', { id: 'odd', size: 10, title: '' }, 'not 10'],
    ['open', { ...CHEST, ...alex.address }, 'The window of a brewing_stand is not built'],
    ['transfer', { from: shop, to: alex.address, item: item('1 no_such_item') }, 'a known item'],
  ]) {
    expect(() => task(`inventory.${name}`, params)).toThrow(message);
  }
  expect([contents(shop), contents(alex.address)]).toEqual([{}, {}]);
});

test('viewers are listed and closed', async () => {
  const { join, menu, task } = await startWindows();
  const [alex, sam] = [join('Alex'), join('Sam')];
  const shop = menu('shop');
  for (const client of [alex, sam]) client.show(shop);
  expect(task('inventory.getViewers', shop)).toEqual([alex.uuid, sam.uuid]);
  task('inventory.closePlayer', alex.address);
  expect(task('inventory.getViewers', shop)).toEqual([sam.uuid]);
  for (const _ of [1, 2]) task('inventory.destroy', shop);
  expect([alex.windowId, sam.windowId]).toEqual([0, 0]);
});

test('a plugin has its own ids, and a limit, until it is gone', async () => {
  const { menu } = await startWindows();
  const first = { name: 'a', isGone: false };
  for (let id = 0; id < MAX_MENUS; id++) menu(`${id}`, {}, first);
  expect(() => menu('more', {}, { name: 'a/worker', plugin: 'a' })).toThrow('may have 10000');
  expect(() => menu('0', {}, { name: 'b' })).toThrow('belongs to a');
  first.isGone = true;
  expect(() => menu('0', {}, { name: 'b' })).not.toThrow();
});

test("what a quit's handlers do to the inventory is saved, but no transfer goes through", async () => {
  const { join, game, put, task, menu, contents } = await startWindows({ storage: storageInMemory() });
  const alex = join('Alex');
  const heard = Promise.withResolvers();
  game.host.listen('playerQuit', { judge: (_, verdict) => verdict, observe: () => heard.promise });
  alex.does.leave();
  put(alex.address, { 3: '2 egg' });
  expect(task('inventory.transfer', { from: alex.address, to: menu('shop'), item: item('1 egg') }).reason).toBe('gone');
  heard.resolve();
  await expect.poll(() => task('player.get', { identifier: alex.uuid })).toBe(null);
  expect(contents(join('Alex').address)).toEqual({ 3: '2 egg' });
});

describe('a transfer', () => {
  const hopper = { world: 'world', ...CHEST };

  test('moves all or nothing, and answers after the commit', async () => {
    const { join, place, put, task, contents } = await startWindows();
    const alex = join('Alex');
    place('hopper');
    put(hopper, { 0: '16 egg', 1: '4 egg', 2: '1 dirt', 3: '1 dirt', 4: '1 dirt' });
    put(alex.address, { 0: '3 emerald' });
    const trade = (goods, price, from = hopper) =>
      task('inventory.transfer', { from, to: alex.address, item: item(goods), inReturn: item(price) });
    const elsewhere = [{ ...hopper, x: 5 }, { ...hopper, world: 'nowhere' }, { id: 'none' }, { uuid: 'nobody' }];
    const refusals = [trade('21 egg', '1 emerald'), trade('16 egg', '4 emerald'), trade('15 egg', '1 emerald')];
    expect(refusals).toEqual(['lacking', 'lacking', 'full'].map((reason) => ({ moved: false, reason })));
    for (const from of elsewhere) expect(trade('1 egg', '1 emerald', from)).toEqual({ moved: false, reason: 'gone' });
    const reply = trade('17 egg', '2 emerald');
    expect(contents(hopper)).toMatchObject({ 0: '2 emerald', 1: '3 egg' });
    expect(contents(alex.address)).toEqual({ 0: '1 emerald', 1: '16 egg', 2: '1 egg' });
    expect(reply).toBeInstanceOf(LateReply);
    expect(await reply.result).toEqual({ moved: true, reason: null });
  });

  test('waits for the chunks of a double chest, and finds a buyer who quit meanwhile gone', async () => {
    const { join, place, put, task, contents } = await startWindows();
    const [alex, sam] = [join('Alex'), join('Sam')];
    const far = { world: 'world', x: 1615, y: -60, z: 0 };
    await place('chest', far, { facing: 'north', type: 'left' });
    await place('chest', { ...far, x: 1616 }, { facing: 'north', type: 'right' });
    put(far, { 0: '1 egg', 53: '2 egg' });
    const unload = async () => {
      for (const x of [100, 101]) expect(await task('world.unloadChunk', { x, z: 0 })).toBe(true);
    };
    const buy = ({ address }) => task('inventory.transfer', { from: far, to: address, item: item('3 egg') });
    await unload();
    const missed = buy(sam);
    sam.does.leave();
    expect(await missed).toEqual({ moved: false, reason: 'gone' });
    await unload();
    expect([await buy(alex), contents(alex.address)]).toEqual([{ moved: true, reason: null }, { 0: '3 egg' }]);
  });
});

test('a type that is no item counts as air, and is named in the log once', async () => {
  const { place, task, contents, logged } = await startWindows();
  place('hopper');
  for (const type of ['dimond', 'dimond', 'water', 'air'])
    task('inventory.fill', { ...CHEST, item: item(`1 ${type}`) });
  expect(contents(CHEST)).toEqual({});
  expect(logged.warn).toEqual([
    expect.stringMatching(/dimond" is not an item, so it counts as air/),
    expect.stringContaining('water"'),
  ]);
});
