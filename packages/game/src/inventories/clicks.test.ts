import { describe, expect, test } from 'vitest';
import { allow, refuse, settle } from '../game.testkit.ts';
import { CHEST, item, startWindows } from './inventories.testkit.ts';

async function atAMenu(params = {}, options = {}) {
  const kit = await startWindows(options);
  const alex = kit.join('Alex');
  const plugin = { name: 'shop', isGone: false };
  const shop = kit.menu('shop', params, plugin);
  kit.put(shop, { 0: '5 diamond' });
  kit.put(alex.address, { 0: '8 egg' });
  alex.show(shop);
  return { ...kit, alex, shop, plugin };
}

describe('inventoryClick', () => {
  test('tells of the slot within its half, the kind of click and the items', async () => {
    const { alex, listen, task, shop } = await atAMenu();
    task('inventory.setItem', { ...shop, slot: 1, item: item('1 apple', { displayName: 'Buy' }) });
    const clicks = listen('inventoryClick', refuse);
    alex.press(1, 'quickMove', 1);
    expect(clicks.heard).toMatchObject([
      {
        player: alex.uuid,
        inventoryType: 'CHEST',
        inventoryId: 'shop',
        isLeftClick: false,
        isRightClick: true,
        isShiftClick: true,
        clickedItem: { type: 'minecraft:apple', amount: 1 },
        cursorItem: null,
        item: { meta: { displayName: 'Buy' } },
      },
    ]);
    alex.press(36);
    alex.press(9, 'swap', 4);
    alex.press(0, 'swap', 40);
    alex.press(0, 'throw', 1);
    alex.press(-999, 'throw', 1);
    alex.press(-1);
    expect(clicks.heard.map(({ action, slot, isTop, hotbarKey }) => [action, slot, isTop, hotbarKey])).toEqual([
      ['SHIFT_RIGHT', 1, true, -1],
      ['LEFT', 0, false, -1],
      ['NUMBER_KEY', 9, false, 4],
      ['SWAP_OFFHAND', 0, true, -1],
      ['CONTROL_DROP', 0, true, -1],
      ['RIGHT', -999, false, -1],
      ['WINDOW_BORDER_LEFT', -999, false, -1],
    ]);
  });

  test('is raised once for a drag, with a top slot if it has any', async () => {
    const { alex, listen } = await atAMenu();
    alex.press(36);
    const clicks = listen('inventoryClick', refuse);
    alex.drag([10, 11, 3]);
    alex.drag([10, 11]);
    alex.drag([4], 1);
    expect(clicks.heard.map(({ action, slot, isTop }) => [action, slot, isTop])).toEqual([
      ['UNKNOWN', 3, true],
      ['UNKNOWN', 10, false],
      ['RIGHT', 4, true],
    ]);
    expect(alex.sees()).toEqual({ 0: '5 diamond', cursor: '8 egg' });
  });

  test('has its mods applied before the click, even a cancelled one', async () => {
    const { alex, listen } = await atAMenu();
    const clicks = listen('inventoryClick');
    alex.press(0);
    await clicks.answer(allow({ clickedItem: item('2 dirt'), cursorItem: null }));
    expect(alex.sees()).toEqual({ 36: '8 egg', cursor: '2 dirt' });
    alex.press(36);
    await clicks.answer({ cancelled: true, mods: { cursorItem: item('0 dirt') } });
    expect(alex.sees()).toEqual({ 36: '8 egg' });
  });

  test('comes before playerDropItem, and the stack stays until both have allowed it', async () => {
    const { alex, listen, contents, shop } = await atAMenu();
    const [clicks, throws] = [listen('inventoryClick'), listen('playerDropItem')];
    for (const verdict of [refuse(), allow()]) {
      alex.press(0, 'throw');
      await clicks.answer();
      expect(contents(shop)).toEqual({ 0: '5 diamond' });
      await throws.answer(verdict);
    }
    expect([contents(shop), alex.thrown()]).toEqual([{ 0: '4 diamond' }, ['1 diamond']]);
  });

  test('is raised for creative slots and throws', async () => {
    const { join, listen, game, contents } = await startWindows({ gameMode: 'creative', now: () => 0 });
    const alex = join('Alex');
    const egg = game.materials.get('egg').item.id;
    const clicks = listen('inventoryClick', ({ slot }) => (slot === 1 ? refuse() : allow()));
    for (const slot of [0, 1, -999]) alex.does.conjure(slot, egg, 3);
    expect(clicks.heard[0]).toMatchObject({ action: 'CREATIVE', slot: 0, cursorItem: { amount: 3 } });
    expect(alex.news()).toEqual(['windowSlot']);
    expect([contents(alex.address), alex.thrown()]).toEqual([{ 0: '3 egg' }, ['3 egg']]);
    for (let thrown = 0; thrown < 100; thrown++) alex.does.conjure(-999, egg, 16);
    expect(alex.thrown()).toHaveLength(74);
  });
});

describe('a parked click', () => {
  test("makes another player's click there wait, and raise a fresh event", async () => {
    const { join, place, put, listen } = await startWindows();
    const [alex, sam] = [join('Alex'), join('Sam')];
    place('chest');
    put(CHEST, { 0: '1 diamond' });
    const clicks = listen('inventoryClick');
    for (const client of [alex, sam]) {
      client.use(CHEST);
      client.press(0);
    }
    expect([clicks.heard.length, sam.sees()]).toEqual([1, { 0: '1 diamond' }]);
    await clicks.answer();
    await clicks.answer();
    expect(clicks.heard[1]).toMatchObject({ playerName: 'Sam', clickedItem: null, block: CHEST });
    expect([alex.sees(), sam.sees()]).toEqual([{ cursor: '1 diamond' }, {}]);
  });

  test.each([
    ['rewrites its slot', ({ put, shop }) => put(shop, { 0: '1 dirt' }), { 0: '1 dirt', 36: '8 egg' }],
    ['closes its window', ({ task, shop }) => task('inventory.close', shop), { 36: '8 egg' }],
    ['opens another', ({ alex, menu }) => alex.show(menu('next', { size: 18 })), { 45: '8 egg' }],
    ['opens it again', ({ alex, shop }) => alex.show(shop), { 0: '5 diamond', 36: '8 egg' }],
    ['is unloaded', ({ plugin }) => Object.assign(plugin, { isGone: true }), { 36: '8 egg' }],
  ])('is overtaken, mods and all, if a plugin %s', async (_, meanwhile, seen) => {
    const kit = await atAMenu();
    const clicks = kit.listen('inventoryClick');
    kit.alex.press(0);
    meanwhile(kit);
    await clicks.answer(allow({ cursorItem: item('1 stone') }));
    expect([clicks.outcomes, kit.alex.sees()]).toEqual([[refuse()], seen]);
  });

  test('goes ahead if its slot was rewritten with the same, into the room that there is then', async () => {
    const { alex, listen, put, shop } = await atAMenu();
    const clicks = listen('inventoryClick');
    alex.press(0, 'quickMove');
    put(shop, { 0: '5 diamond' });
    put(alex.address, { 8: '1 dirt' });
    await clicks.answer();
    expect(alex.sees()).toEqual({ 36: '8 egg', 43: '5 diamond', 44: '1 dirt' });
  });

  test('moves nothing once its player has quit', async () => {
    const { alex, listen, contents, shop } = await atAMenu();
    const clicks = listen('inventoryClick');
    alex.press(0, 'quickMove');
    alex.does.leave();
    await clicks.answer();
    expect(contents(shop)).toEqual({ 0: '5 diamond' });
  });
});

describe('a menu', () => {
  test('that is locked lets nothing in or out, but raises each click', async () => {
    const { alex, listen, put } = await atAMenu({ locked: true }, { gameMode: 'creative' });
    put(alex.address, { 1: '2 diamond' });
    const clicks = listen('inventoryClick', () => allow());
    for (const mode of ['pickUp', 'quickMove', 'swap', 'clone', 'throw']) alex.press(0, mode);
    alex.press(36, 'quickMove');
    alex.press(37);
    alex.press(37, 'collect');
    alex.drag([1, 10]);
    alex.press(1);
    expect(alex.sees()).toEqual({ 0: '5 diamond', 36: '8 egg', cursor: '2 diamond' });
    expect(clicks.outcomes.map(({ cancelled }) => Number(cancelled)).join('')).toBe('1111110111');
  });

  test('has buttons that a spectator can press', async () => {
    const { alex, listen, task } = await atAMenu();
    task('player.setGamemode', { ...alex.address, value: 'spectator' });
    const clicks = listen('inventoryClick', () => allow());
    alex.press(0);
    expect([clicks.outcomes, alex.sees()]).toEqual([[refuse()], { 0: '5 diamond', 36: '8 egg' }]);
  });

  test('gives back what its plugin never read, when that is gone', async () => {
    const { alex, join, put, shop, plugin, task } = await atAMenu();
    const sam = join('Sam');
    put(sam.address, { 0: '3 dirt' });
    put(alex.address, { 1: '4 stone' });
    sam.show(shop);
    alex.press(37, 'quickMove');
    expect(task('inventory.getItem', { ...shop, slot: 1 })).toMatchObject({ amount: 4 });
    for (const slot of [36, 0, 44]) alex.press(slot, 'quickMove');
    sam.press(36, 'quickMove');
    sam.does.leave();
    await settle();
    plugin.isGone = true;
    expect([alex.sees(), alex.windowId, alex.thrown()]).toEqual([{ 36: '8 egg' }, 0, ['3 dirt']]);
  });
});
