import { describe, expect, test } from 'vitest';
import { allow, refuse } from '../game.testkit.ts';
import { item, startWindows, CHEST as TABLE } from '../inventories/inventories.testkit.ts';
import { storageInMemory } from '../saving/open-storage.ts';

/** Alex at a table, whose grid is slots 1-9 and whose hotbar is 37-45. */
async function atTable(grid = {}, options = {}) {
  const kit = await startWindows(options);
  const alex = kit.join('Alex');
  kit.place('crafting_table');
  alex.use(TABLE);
  for (const [slot, text] of Object.entries(grid)) {
    kit.put(alex.address, { 0: text });
    alex.press(Number(slot), 'swap', 0);
  }
  const fill = (text) => kit.put(alex.address, { ...new Array(36).fill(text) });
  return { ...kit, alex, fill };
}

describe('taking the result', () => {
  // biome-ignore format: a table
  test.each([
    ['a click crafts once, and more onto the cursor', [[0], [0, 'pickUp', 1]], { 0: '4 oak_planks', 5: '18 oak_log', cursor: '8 oak_planks' }],
    ['shift crafts all', [[0, 'quickMove']], { 44: '16 oak_planks', 45: '64 oak_planks' }],
    ['a number key crafts into an empty slot only', [[0, 'swap', 2], [0, 'swap', 2]], { 0: '4 oak_planks', 5: '19 oak_log', 39: '4 oak_planks' }],
    ['a double click gathers no result', [[0], [12, 'collect']], { 0: '4 oak_planks', 5: '19 oak_log', cursor: '4 oak_planks' }],
    ['other items on the cursor take none', [[5, 'pickUp', 1], [0]], { 0: '4 oak_planks', 5: '10 oak_log', cursor: '10 oak_log' }],
    ['shift empties and fills the grid', [[5, 'quickMove'], [10, 'quickMove']], { 0: '4 oak_planks', 1: '20 oak_log' }],
  ])('%s', async (_, clicks, expected) => {
    const { alex } = await atTable({ 5: '20 oak_log' });
    for (const click of clicks) alex.press(...click);
    expect(alex.sees()).toEqual(expected);
  });

  test('drop throws one result, and with control a stack of them', async () => {
    const { alex } = await atTable({ 5: '20 oak_log' });
    alex.press(0, 'throw');
    alex.press(0, 'throw', 1);
    expect([alex.thrown(), alex.sees()[5]]).toEqual([['4 oak_planks', '64 oak_planks'], '3 oak_log']);
  });

  test('a flood of clicks crafts ten times in a tick', async () => {
    const { alex } = await atTable({ 5: '20 oak_log' });
    for (let count = 0; count < 15; count++) alex.press(0);
    expect(alex.sees()).toEqual({ 0: '4 oak_planks', 5: '10 oak_log', cursor: '40 oak_planks' });
  });

  test('shift stops when a whole result has no room, or the grid would make something else', async () => {
    const { alex, fill, put } = await atTable({ 1: '3 oak_planks', 4: '2 birch_planks' });
    alex.press(0, 'quickMove');
    expect(alex.sees()).toEqual({ 0: '1 oak_button', 1: '1 oak_planks', 45: '8 stick' });
    put(alex.address, { 0: '9 oak_planks' });
    alex.press(1, 'swap', 0);
    fill('64 stone');
    put(alex.address, { 0: '62 oak_button' });
    alex.press(0, 'quickMove');
    expect(alex.sees()).toMatchObject({ 1: '7 oak_planks', 37: '64 oak_button' });
  });

  test('vessels stay in the grid, or else go to the player, or else to the ground', async () => {
    const milk = { 1: '1 milk_bucket', 2: '1 milk_bucket', 3: '1 milk_bucket' };
    const rest = { 4: '1 sugar', 5: '1 egg', 6: '1 sugar', 7: '1 wheat', 8: '1 wheat', 9: '1 wheat' };
    const cake = await atTable({ ...milk, ...rest });
    cake.alex.press(0);
    expect(cake.alex.sees()).toEqual({ 1: '1 bucket', 2: '1 bucket', 3: '1 bucket', cursor: '1 cake' });

    const { alex, fill } = await atTable({ 1: '3 honey_bottle' });
    alex.press(0);
    expect(alex.sees()).toEqual({ 0: '3 sugar', 1: '2 honey_bottle', 37: '1 glass_bottle', cursor: '3 sugar' });
    fill('64 stone');
    alex.press(0);
    expect(alex.thrown()).toEqual(['1 glass_bottle']);
  });
});

describe('while a verdict is out', () => {
  const UNCRAFTED = { 0: '4 oak_planks', 1: '2 oak_log' };

  test('nothing is crafted, nor after a refusal, and a mod replaces one result', async () => {
    const { alex, listen } = await atTable({ 1: '2 oak_log' });
    const clicks = listen('inventoryClick');
    alex.press(0);
    expect(clicks.heard).toMatchObject([
      { inventoryType: 'WORKBENCH', slot: 0, isTop: true, block: TABLE, item: { amount: 4 } },
    ]);
    expect(alex.sees()).toEqual(UNCRAFTED);
    await clicks.answer({ cancelled: true, mods: { clickedItem: item('1 diamond') } });
    expect(alex.sees()).toEqual(UNCRAFTED);
    alex.press(0, 'quickMove');
    await clicks.answer(allow({ clickedItem: item('1 diamond') }));
    expect(alex.sees()).toEqual({ 0: '4 oak_planks', 1: '1 oak_log', 45: '1 diamond' });
  });

  test('the event tells what a click would craft, and from what', async () => {
    const { alex, listen, task } = await atTable({ 1: '2 oak_log' });
    task('inventory.setItem', { ...alex.address, slot: 0, item: item('3 oak_log', { pdc: { 'quest:log': '1' } }) });
    const { heard } = listen('inventoryClick', () => allow());
    alex.press(1, 'swap', 0);
    alex.press(0, 'swap', 0);
    alex.press(0, 'quickMove');
    const ingredients = [{ amount: 3, meta: { pdc: { 'quest:log': '1' } } }, ...new Array(8).fill(null)];
    expect(heard.map(({ craft }) => craft)).toMatchObject([
      undefined,
      undefined,
      { recipe: 'minecraft:oak_planks', times: 3, ingredients },
    ]);
  });

  test("the unloading of a recipe's plugin overtakes the click, before the next tick", async () => {
    const { alex, listen, game } = await atTable({ 1: '1 egg' });
    const owner = { name: 'hens', isGone: false };
    const recipe = { type: 'shapeless', key: 'a', ingredients: ['egg'], result: item('1 diamond') };
    game.host.tasks['recipe.add'](recipe, owner);
    const clicks = listen('inventoryClick');
    alex.press(0);
    owner.isGone = true;
    await clicks.answer();
    expect(alex.sees()).toEqual({ 1: '1 egg' });
  });

  test.each([
    ['inventoryClick', 'pickUp'],
    ['playerDropItem', 'throw'],
  ])('for %s, the removal of the recipe overtakes the click', async (event, mode) => {
    const { alex, listen, task } = await atTable({ 1: '2 oak_log' });
    const verdicts = listen(event);
    alex.press(0, mode);
    await verdicts.answer(refuse());
    expect(alex.sees()).toEqual(UNCRAFTED);
    alex.press(0, mode);
    task('recipe.remove', { key: 'minecraft:oak_planks' });
    await verdicts.answer();
    expect([alex.sees(), alex.thrown()]).toEqual([{ 1: '2 oak_log' }, []]);
  });
});

describe('the grid goes back, without its result', () => {
  test.each([
    ['on closing', ({ alex }) => alex.shut()],
    ['when the table goes', ({ place }) => place('air')],
  ])('%s', async (_, leave) => {
    const kit = await atTable({ 9: '2 oak_log' });
    leave(kit);
    kit.game.flush();
    expect([kit.alex.sees(), kit.alex.windowId]).toEqual([{ 36: '2 oak_log' }, 0]);
  });

  test('on death', async () => {
    const { alex, task } = await atTable({ 9: '2 oak_log' });
    task('player.setHealth', { ...alex.address, value: 0 });
    expect(alex.thrown()).toEqual(['2 oak_log']);
  });

  test('at the next login after a kill', async () => {
    const storage = storageInMemory();
    const { alex } = await atTable({ 9: '2 oak_log' }, { storage });
    alex.press(0);
    alex.sees();
    const next = await startWindows({ storage: { ...storageInMemory(), database: storage.database } });
    expect(next.join('Alex').sees()).toEqual({ 36: '4 oak_planks', 37: '1 oak_log' });
  });
});

test('the book is sent when it is opened, and fills a grid with plain items', async () => {
  const { alex, tick, put, task, listen } = await atTable({ 9: '1 egg' });
  await tick(2);
  expect(alex.got('recipesListed')).toEqual([]);
  alex.does.openRecipeBook();
  await tick(20);
  const entries = alex.got('recipesListed').flatMap((update) => update.entries);
  const pick = (name, isForAll = false) =>
    alex.does.pickRecipe(alex.windowId, entries.find(({ recipe }) => recipe.key === `minecraft:${name}`).id, isForAll);
  put(alex.address, { 0: '5 oak_planks', 1: '4 birch_planks' });
  task('inventory.setItem', { ...alex.address, slot: 2, item: item('9 oak_planks', { displayName: 'Mine' }) });
  const kept = { 10: '1 egg', 39: '9 oak_planks' };

  const guard = listen('inventoryClick', refuse);
  pick('stick');
  expect([guard.heard, alex.sees()[9]]).toMatchObject([[{ action: 'UNKNOWN', isTop: true, slot: 1 }], '1 egg']);
  guard.subscription[Symbol.dispose]();
  pick('stick');
  pick('stick');
  const twice = { 0: '4 stick', 1: '2 oak_planks', 4: '2 oak_planks', 37: '1 oak_planks', 38: '4 birch_planks' };
  expect(alex.sees()).toEqual({ ...kept, ...twice });
  pick('stick', true);
  expect(alex.sees()).toEqual({ ...kept, 0: '4 stick', 1: '4 oak_planks', 4: '4 birch_planks', 37: '1 oak_planks' });
  pick('furnace');
  expect([alex.sees()[1], alex.got('recipeOutlined').length]).toEqual([undefined, 1]);

  alex.shut();
  alex.updates.length = 0;
  task('recipe.remove', { key: 'minecraft:stick' });
  const before = alex.sees();
  for (const name of ['chest', 'stick']) pick(name);
  expect(alex.sees()).toEqual(before);
  await tick(40);
  expect(alex.got('recipesListed').flatMap((update) => update.entries).length).toBe(entries.length - 1);
});
