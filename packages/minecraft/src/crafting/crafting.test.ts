import { Vec3 } from 'vec3';
import { expect, test } from 'vitest';
import { startServer, uuidOf } from '../server.testkit.ts';
import { data } from '../wire/protocol.ts';

const BLOCK = { x: 2, y: -60, z: 0 };
const ALEX = { uuid: uuidOf('Alex') };
const idOf = (name) => data.itemsByName[name].id;

test('mineflayer crafts in its own grid and at a table, and smelts', async () => {
  const { bot, task } = await startServer({ settings: { gameMode: 'survival' } });
  const held = () =>
    task('inventory.getContents', ALEX).flatMap((item) => (item ? `${item.amount} ${item.type.slice(10)}` : []));
  task('world.setBlock', { ...BLOCK, blockType: 'crafting_table' });
  const alex = await bot('Alex');
  const block = () => alex.blockAt(new Vec3(BLOCK.x, BLOCK.y, BLOCK.z));
  const craft = (name, times, table?) => alex.craft(alex.recipesFor(idOf(name), null, 1, table)[0], times, table);
  task('inventory.addItem', { ...ALEX, item: { type: 'oak_log', amount: 3 } });
  await expect.poll(() => alex.inventory.items().length).toBe(1);
  await craft('oak_planks', 2);
  await craft('stick', 1);
  await craft('wooden_pickaxe', 1, block());
  await expect.poll(() => held().sort()).toEqual(['1 oak_log', '1 wooden_pickaxe', '2 stick', '3 oak_planks']);

  const result = { type: 'diamond', amount: 1 };
  task('recipe.add', { type: 'furnace', key: 'a', input: 'oak_log', result, experience: 0, cookingTime: 20 });
  task('world.setBlock', { ...BLOCK, blockType: 'furnace' });
  await expect.poll(() => block().name).toBe('furnace');
  const furnace = await alex.openFurnace(block());
  const progress = [];
  furnace.on('update', () => progress.push(furnace.progress));
  await furnace.putInput(idOf('oak_log'), null, 1);
  await furnace.putFuel(idOf('stick'), null, 1);
  await expect.poll(() => furnace.outputItem()?.name).toBe('diamond');
  await furnace.takeOutput();
  expect([progress.includes(0.5), furnace.totalFuel, block().getProperties().lit]).toEqual([true, 100, true]);
  await expect.poll(held).toContain('1 diamond');

  const types = [];
  alex.on('windowOpen', ({ type }) => types.push(type.slice(10)));
  for (const blockType of ['blast_furnace', 'smoker']) {
    task('world.setBlock', { ...BLOCK, blockType });
    task('inventory.open', { ...BLOCK, ...ALEX });
  }
  await expect.poll(() => types).toEqual(['blast_furnace', 'smoker']);
});

test("the recipe book's packets parse back whole", async () => {
  const { player, task } = await startServer({ settings: { gameMode: 'survival' } });
  const result = { type: 'lead', amount: 2, meta: { displayName: 'Rope' } };
  const rope = { type: 'shaped', key: 'rope', group: 'ropes', shape: ['s ', ' s'], ingredients: { s: 'string' } };
  task('recipe.add', { ...rope, result });
  const alex = await player('Alex');
  alex.write('recipe_book', { bookId: 0, bookOpen: true, filterActive: false });
  const entries = () => alex.got('recipe_book_add').flatMap((packet) => packet.entries.map(({ recipe }) => recipe));
  await expect.poll(() => entries().length, { timeout: 10_000 }).toBeGreaterThan(1024);
  const string = { type: 'composite', data: [{ type: 'item', data: idOf('string') }] };
  const display = {
    type: 'crafting_shaped',
    data: {
      width: 2,
      height: 2,
      ingredients: [string, { type: 'empty' }, { type: 'empty' }, string],
      result: { type: 'item_stack', data: { itemId: idOf('lead'), itemCount: 2 } },
    },
  };
  const craftingRequirements = [{ ids: [idOf('string')] }, { ids: [idOf('string')] }];
  expect(entries()[0]).toMatchObject({
    displayId: 0,
    group: 1,
    category: 'crafting_misc',
    display,
    craftingRequirements,
  });

  alex.write('craft_recipe_request', { windowId: 0, recipeId: 0, makeAll: false });
  await expect.poll(() => alex.got('craft_recipe_response')).toMatchObject([{ windowId: 0, recipeDisplay: display }]);
  const campfire = alex.got('declare_recipes')[0].recipes.find(({ name }) => name === 'minecraft:campfire_input');
  expect(campfire.items).toContain(idOf('kelp'));
  expect(alex.packets.filter(({ name, spareBytes }) => spareBytes || name === 'bundle_delimiter')).toEqual([]);
  expect(alex.errors).toEqual([]);
});
