import { describe, expect, test } from 'vitest';
import { refuse, settle } from '../game.testkit.ts';
import { storageInMemory } from '../saving/open-storage.ts';
import { CHEST, item, startWindows } from './inventories.testkit.ts';

const RIGHT_HALF = { ...CHEST, x: 3 };

describe('opening and closing', () => {
  test('each container has its window and its type in events', async () => {
    const { join, place, listen } = await startWindows();
    const alex = join('Alex');
    const opens = listen('inventoryOpen', (_, verdict) => verdict);
    const types = `trapped_chest barrel red_shulker_box hopper dispenser dropper ender_chest crafting_table furnace
      blast_furnace smoker brewing_stand`;
    for (const type of types.split(/\s+/)) {
      place(type);
      alex.use(CHEST);
    }
    const layouts = alex.got('windowOpened').map(({ layout }) => layout);
    expect(opens.heard.map(({ inventoryType, title }, at) => `${inventoryType} ${layouts[at]} ${title}`)).toEqual([
      'CHEST 9x3 Chest',
      'BARREL 9x3 Barrel',
      'SHULKER_BOX shulkerBox Shulker Box',
      'HOPPER hopper Item Hopper',
      'DISPENSER 3x3 Dispenser',
      'DROPPER 3x3 Dropper',
      'ENDER_CHEST 9x3 Ender Chest',
      'WORKBENCH crafting Crafting',
      'FURNACE furnace Furnace',
      'BLAST_FURNACE blastFurnace Blast Furnace',
      'SMOKER smoker Smoker',
    ]);
  });

  test('a double chest names both halves, and its lids stay up until the last viewer leaves', async () => {
    const { join, place, listen, put, tick } = await startWindows();
    place('chest', CHEST, { facing: 'north', type: 'left' });
    place('chest', RIGHT_HALF, { facing: 'north', type: 'right' });
    put(CHEST, { 53: '1 egg' });
    const [alex, sam] = [join('Alex'), join('Sam')];
    const closes = listen('inventoryClose', (_, verdict) => verdict);
    const heard = ({ got }) => [
      ...got('lid').map(({ isOpen }) => isOpen),
      ...got('sound').map(({ sound }) => sound.key),
    ];
    alex.use(CHEST);
    sam.use(RIGHT_HALF);
    expect(sam.sees()).toEqual({ 53: '1 egg' });
    alex.shut();
    expect(heard(sam)).toEqual([true, true, 'minecraft:block.chest.open']);
    const late = join('Late');
    await tick(20);
    sam.does.leave();
    expect(heard(late)).toEqual([true, true, false, false, 'minecraft:block.chest.close']);
    const block = (position) => ({ world: 'world', ...position, type: 'minecraft:chest' });
    expect(closes.heard).toMatchObject([
      { playerName: 'Alex', inventoryType: 'CHEST', block: block(CHEST), blocks: [block(RIGHT_HALF), block(CHEST)] },
      { playerName: 'Sam', block: block(RIGHT_HALF) },
    ]);
  });

  test('a barrel is open while it is viewed, and a covered chest stays shut', async () => {
    const { join, place, task, put } = await startWindows();
    const alex = join('Alex');
    place('barrel');
    place('stone', { ...CHEST, y: -59 });
    put(CHEST, { 0: '1 egg' });
    alex.use(CHEST);
    expect([alex.sees(), task('world.getBlock', CHEST).state.open]).toEqual([{ 0: '1 egg' }, true]);
    alex.shut();
    expect(task('world.getBlock', CHEST).state.open).toBe(false);
    place('chest');
    alex.use(CHEST);
    expect(alex.windowId).toBe(0);
    place('oak_stairs', { ...CHEST, y: -59 });
    alex.use(CHEST);
    expect(alex.windowId).toBe(2);
  });

  test.each([
    ['its block is replaced', ({ place }) => place('stone')],
    ['its viewer is out of reach', ({ task }, { uuid }) => task('player.teleport', { uuid, x: 20, y: -60, z: 0 })],
    [
      'its viewer changes world',
      async ({ task }, { uuid }) => {
        await task('world.create', { name: 'hub' });
        task('player.teleport', { uuid, world: 'hub', x: 0, y: -60, z: 0 });
      },
    ],
  ])('a window takes no click and closes when %s, and the cursor goes back', async (_, change) => {
    const kit = await startWindows();
    const alex = kit.join('Alex');
    kit.place('chest');
    kit.put(CHEST, { 0: '5 egg', 1: '1 diamond' });
    alex.use(CHEST);
    alex.press(0);
    await change(kit, alex);
    alex.press(1, 'quickMove');
    expect([alex.sees(), alex.windowId]).toEqual([{ 36: '5 egg' }, 0]);
  });

  test('what does not fit back is dropped', async () => {
    const { join, task } = await startWindows();
    const alex = join('Alex');
    task('inventory.setItem', { ...alex.address, slot: 0, item: item('4 egg') });
    alex.press(36);
    alex.press(1, 'pickUp', 1);
    task('inventory.fill', { ...alex.address, item: item('1 dirt') });
    alex.shut();
    expect(alex.thrown().sort()).toEqual(['1 egg', '3 egg']);
  });

  test('a change of world puts the own cursor back, and spares a menu that is opening there', async () => {
    const { join, put, task, menu, listen } = await startWindows();
    const alex = join('Alex');
    const travel = (world) => task('player.teleport', { ...alex.address, world, x: 0, y: -60, z: 0 });
    await task('world.create', { name: 'hub' });
    put(alex.address, { 9: '4 egg' });
    alex.press(9);
    travel('hub');
    expect(alex.sees()).toEqual({ 36: '4 egg' });
    const opens = listen('inventoryOpen');
    travel('world');
    alex.show(menu('welcome'));
    alex.sees();
    await opens.answer();
    expect(alex.windowId).toBe(1);
  });

  test("a killed server's cursor and grid go back at the next login", async () => {
    const storage = storageInMemory();
    const killed = await startWindows({ storage });
    const alex = killed.join('Alex');
    killed.put(alex.address, { 9: '4 egg' });
    alex.press(9);
    alex.press(1, 'pickUp', 1);
    expect(alex.sees()).toEqual({ 1: '1 egg', cursor: '3 egg' });
    const next = await startWindows({ storage: { ...storageInMemory(), database: storage.database } });
    expect(next.join('Alex').sees()).toEqual({ 36: '4 egg' });
  });

  test("another player's inventory shows their changes, takes clicks, and closes when they quit", async () => {
    const { join, put } = await startWindows();
    const [alex, sam] = [join('Alex'), join('Sam')];
    alex.show({ owner: sam.uuid });
    put(sam.address, { 0: '2 egg', 39: '1 iron_helmet' });
    alex.press(0);
    alex.press(44);
    expect([alex.sees(), sam.sees()]).toEqual([{ 39: '1 iron_helmet', cursor: '2 egg' }, { 5: '1 iron_helmet' }]);
    sam.does.leave();
    alex.press(39, 'quickMove');
    expect([alex.sees(), alex.windowId]).toEqual([{ 36: '2 egg' }, 0]);
  });

  test('one menu gives way to the next unseen, and closes if that is refused or overtaken', async () => {
    const { join, menu, listen, task } = await startWindows();
    const alex = join('Alex');
    alex.show(menu('a'));
    const [opens, closes] = [listen('inventoryOpen'), listen('inventoryClose')];
    const next = alex.show(menu('b'));
    expect(closes.heard).toMatchObject([{ inventoryId: 'a', causedBy: { name: 'test' } }]);
    await opens.answer();
    expect([alex.windowId, alex.got('windowClosed')]).toEqual([2, []]);
    const refused = alex.show({ id: 'a' });
    await opens.answer(refuse());
    expect([await next, await refused, alex.windowId]).toEqual([true, false, 0]);
    alex.show({ id: 'a' });
    task('inventory.destroy', { id: 'a' });
    await opens.answer();
    expect([alex.windowId, opens.outcomes.at(-1).cancelled]).toEqual([0, true]);
  });
});

describe('what a client is sent', () => {
  test('only what changed, and its watchers only changed equipment', async () => {
    const { join, put, menu } = await startWindows();
    const [alex, sam] = [join('Alex'), join('Sam')];
    expect(alex.news()).toEqual([]);
    put(alex.address, { 0: '1 egg', 9: '1 dirt' });
    expect(alex.news()).toEqual(['windowSlot', 'windowSlot']);
    put(alex.address, { 0: '1 egg' });
    alex.does.holdSlot(3);
    expect(alex.news()).toEqual([]);
    alex.show(menu('shop'));
    put(alex.address, { 36: '1 iron_boots' });
    expect(alex.news()).toEqual(['windowSlot']);
    expect(alex.got('windowSlot').at(-1)).toMatchObject({ windowId: 0, slot: 8 });
    expect(sam.got('equipped').map(({ changed }) => changed)).toEqual([[0], [0], [2]]);
  });

  test('nothing for a right guess, the slot for a wrong one, and all for a wrong cursor, state or window', async () => {
    const { join, put, game, contents } = await startWindows();
    const alex = join('Alex');
    put(alex.address, { 9: '2 egg' });
    game.flush();
    const eggs = { itemId: game.materials.get('egg').item.id, count: 2 };
    const press = (slot, slots, cursor, { stateId = alex.stateId, ...more } = {}) => {
      alex.press(slot, 'pickUp', 0, { guess: { stateId, slots, cursor }, ...more });
      return alex.news();
    };
    expect(press(9, [[9, undefined]], eggs)).toEqual([]);
    expect(
      press(
        9,
        [9, 10, 999].map((slot) => [slot, eggs]),
      ),
    ).toEqual(['windowSlot']);
    expect(press(11, [], eggs)).toEqual(['inventory']);
    expect(press(11, [], undefined, { stateId: 999 })).toEqual(['inventory']);
    expect(press(9, [], undefined, { windowId: 7 })).toEqual(['inventory']);
    expect(press(46, [])).toEqual(['inventory']);
    expect(contents(alex.address)).toEqual({ 9: '2 egg' });
  });

  test('the truth after a refused swap of stacks that differ only in their meta', async () => {
    const { join, task, game, listen } = await startWindows();
    const alex = join('Alex');
    task('inventory.setContents', {
      ...alex.address,
      items: ['a', 'b'].map((displayName) => item('1 egg', { displayName })),
    });
    game.flush();
    listen('inventoryClick', refuse);
    const egg = { itemId: game.materials.get('egg').item.id, count: 1 };
    alex.press(36, 'swap', 1, { guess: { stateId: alex.stateId, slots: [36, 37].map((slot) => [slot, egg]) } });
    expect(alex.news()).toEqual(['windowSlot', 'windowSlot']);
  });
});

test('a death closes a menu and drops the cursor, and nothing opens for the dead', async () => {
  const { join, put, task, menu, listen } = await startWindows();
  const alex = join('Alex');
  const closes = listen('inventoryClose', (_, verdict) => verdict);
  put(alex.address, { 0: '2 egg' });
  alex.show(menu('shop'));
  alex.press(36);
  await task('player.setHealth', { ...alex.address, value: 0 });
  expect([alex.thrown(), alex.show({ id: 'shop' })]).toEqual([['2 egg'], false]);
  expect(closes.heard).toMatchObject([{ inventoryId: 'shop' }]);
});

test('a spectator and a dead player move nothing', async () => {
  const { join, put, task, contents } = await startWindows();
  const [alex, sam] = [join('Alex'), join('Sam')];
  task('player.setGamemode', { ...alex.address, value: 'spectator' });
  await task('player.setHealth', { ...sam.address, value: 0 });
  await settle();
  for (const client of [alex, sam]) {
    put(client.address, { 0: '1 egg' });
    client.press(36, 'quickMove');
    client.does.swapHands();
    expect(contents(client.address)).toEqual({ 0: '1 egg' });
  }
});

test('picking a block in survival brings it from the inventory, and makes none', async () => {
  const { join, put, contents } = await startWindows();
  const alex = join('Alex');
  put(alex.address, { 0: '1 egg', 20: '7 grass_block' });
  for (const y of [-61, -62]) alex.does.pickBlock({ x: 0, y, z: 0 });
  expect(contents(alex.address)).toEqual({ 0: '1 egg', 1: '7 grass_block' });
  expect([alex.news().includes('heldSlot'), alex.got('heldSlot')[0].slot]).toEqual([true, 1]);
});

test.each([
  ['plain', undefined, 5],
  ['heavy', { lore: ['x'.repeat(20_000)] }, 2],
])('whatever a client repeats, a %s window is sent whole only a few times a tick', async (_, meta, most) => {
  const { join, place, task } = await startWindows();
  const alex = join('Alex');
  place('chest');
  task('inventory.setItem', { ...alex.address, slot: 9, item: item('1 egg', meta) });
  const fills = () => alex.got('inventory').length + alex.got('windowFilled').length;
  for (const repeat of [() => alex.does.rearrange(), () => alex.hold('stone'), () => alex.use(CHEST)]) {
    alex.sees();
    const before = fills();
    for (let count = 0; count < 10; count++) repeat();
    alex.sees();
    expect(fills() - before).toBe(most);
  }
  expect(alex.sees()).toEqual({ 27: '1 egg' });
});

test('a kit that is taken and given again around a new body, within one tick, is shown', async () => {
  const { join, task, put, tick } = await startWindows();
  const alex = join('Alex');
  const kit = { 0: '1 iron_sword', 39: '1 iron_helmet' };
  put(alex.address, kit);
  await tick();
  task('player.setHealth', { ...alex.address, value: 0 });
  task('player.respawn', alex.address);
  put(alex.address, kit);
  expect(alex.sees()).toEqual({ 5: '1 iron_helmet', 36: '1 iron_sword' });
});

test('a player who comes into sight between losing a kit and getting it again is shown with it', async () => {
  const { join, task, put, tick } = await startWindows();
  const [alex, bob] = [join('Alex'), join('Bob')];
  put(alex.address, { 0: '1 iron_sword' });
  task('player.teleport', { ...alex.address, x: 500, y: -60, z: 0 });
  await tick();
  bob.updates.length = 0;
  task('inventory.clear', alex.address);
  task('player.teleport', { ...alex.address, x: 0, y: -60, z: 0 });
  put(alex.address, { 0: '1 iron_sword' });
  expect(bob.got('appeared')).toHaveLength(1);
  await tick();
  expect(bob.got('equipped').map(({ changed }) => changed)).toEqual([[0]]);
});
