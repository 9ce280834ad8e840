import { expect, test } from 'vitest';
import { item, startWindows } from '../inventories/inventories.testkit.ts';
import { Items } from '../items/index.ts';
import { sharedMaterials } from '../materials/materials.ts';
import { MAX_RECIPES_PER_PLUGIN, Recipes } from './index.ts';
import { burnTicksOf } from './vanilla/fuels.ts';
import { typeNamed } from './vanilla/names.ts';

const items = new Items(sharedMaterials());
const recipes = new Recipes();
const one = (type, meta?) => items.fromPlugin({ type, amount: 1, meta });
const textOf = (stack) => stack && `${stack.count} ${stack.type.name}`;

/** Rows apart by `/`, with `.` for an empty slot. */
function made(rows) {
  const grid = rows.split(' / ').flatMap((row) => [...row.split(' '), '.', '.'].slice(0, 3));
  const stacks = grid.map((name) => (name === '.' ? undefined : one(name)));
  return textOf(recipes.match(stacks, 3)?.product);
}

// biome-ignore format: a table
test.each([
  ['oak_planks birch_planks / warped_planks bamboo_planks', '1 crafting_table'],
  ['. / . . oak_planks / . . cherry_planks', '4 stick'],
  ['bamboo / bamboo', '1 stick'],
  ['bamboo / oak_planks', undefined],
  ['oak_planks birch_planks oak_planks / birch_planks . oak_planks / oak_planks oak_planks spruce_planks', '1 chest'],
  ['oak_planks birch_slab oak_planks / birch_planks . oak_planks / oak_planks oak_slab spruce_planks', '1 barrel'],
  ['oak_planks birch_planks oak_planks', undefined],
  ['cobblestone blackstone / cobbled_deepslate stick / . stick', '1 stone_axe'],
  ['blackstone cobblestone / stick cobblestone / stick', '1 stone_axe'],
  ['. stick / . stick / cobblestone cobblestone', undefined],
  ['. / . stripped_birch_wood', '4 birch_planks'],
  ['crimson_hyphae', '4 crimson_planks'],
  ['light_blue_wool . blue_dye', '1 blue_wool'],
  ['blue_wool blue_dye', undefined],
  ['sugar brown_egg / pumpkin', '1 pumpkin_pie'],
  ['paper paper / leather leather', undefined],
  ['paper paper paper / paper filled_map paper / paper paper paper', undefined],
])('%s makes %s', (rows, expected) => {
  expect(made(rows)).toBe(expected);
});

test('a dyed box keeps its meta, a stew has its effect, and two worn tools make one', () => {
  const from = (...stacks) => recipes.match(stacks, 2)?.product;
  const box = one('shulker_box', { displayName: 'Loot' });
  expect(from(one('red_dye'), box)).toEqual({ ...box, type: typeNamed('red_shulker_box') });
  const stew = from(...['bowl', 'poppy', 'red_mushroom', 'brown_mushroom'].map((name) => one(name)));
  expect(JSON.stringify(stew.components.nbt)).toContain('minecraft:night_vision');
  const worn = [{ sharpness: 2 }, { vanishing_curse: 1 }].map((enchantments) =>
    one('iron_sword', { damage: 200, enchantments }),
  );
  expect(from(...worn)).toEqual(one('iron_sword', { damage: 138, enchantments: { vanishing_curse: 1 } }));
  expect(from(worn[0], one('iron_axe'))).toBe(undefined);
});

test('each cooker has its own recipes, and wood from the Nether does not burn', () => {
  const cooked = (name) =>
    (['furnace', 'blast', 'smoker', 'campfire'] as const).map((kind) => recipes.cooking(kind, typeNamed(name))?.ticks);
  expect(['raw_iron', 'potato', 'red_sand', 'warped_stem'].map(cooked)).toEqual([
    [200, 100, undefined, undefined],
    [200, undefined, 100, 600],
    [200, undefined, undefined, undefined],
    [undefined, undefined, undefined, undefined],
  ]);
  const fuels = ['coal', 'oak_slab', 'oak_hanging_sign', 'warped_planks', 'moss_carpet', 'stone_slab'];
  expect(fuels.map((name) => burnTicksOf(typeNamed(name)))).toEqual([1600, 150, 800, 0, 0, 0]);
});

const ROPE = { type: 'shaped', key: 'Rope', shape: ['s ', 's '], ingredients: { s: 'string' }, result: item('2 lead') };

test("vanilla's recipes have vanilla's keys", async () => {
  const { task } = await startWindows();
  const keys = (type) => task('recipe.getForItem', { item: { type } }).map((key) => key.replace('minecraft:', ''));
  expect(['stick', 'red_bed', 'cooked_cod', 'copper_nugget', 'bedrock', 'no_item'].map(keys)).toEqual([
    ['stick', 'stick_from_bamboo_item'],
    ['red_bed', 'dye_red_bed'],
    ['cooked_cod', 'cooked_cod_from_smoking', 'cooked_cod_from_campfire_cooking'],
    ['copper_nugget', 'copper_nugget_from_smelting', 'copper_nugget_from_blasting'],
    [],
    [],
  ]);
  expect(keys('iron_ingot').slice(0, 2)).toEqual(['iron_ingot_from_nuggets', 'iron_ingot_from_iron_block']);
});

test("a plugin's recipes and removals hold until it is unloaded, and an open grid follows them", async () => {
  const { game, join, put, tick } = await startWindows();
  const plugin = { name: 'ropes', isGone: false };
  const send = (name, params) => game.host.tasks[`recipe.${name}`](params, plugin);
  const alex = join('Alex');
  put(alex.address, { 9: '2 string' });
  alex.press(9);
  alex.drag([2, 4]);
  expect(send('add', ROPE)).toBe(true);
  expect(alex.sees()[0]).toBe('2 lead');
  send('add', { type: 'shapeless', key: 'rope', ingredients: [item('2 string')], result: item('1 cobweb') });
  expect([alex.sees()[0], send('getForItem', { item: item('1 cobweb') })]).toEqual(['1 cobweb', ['yeow:rope']]);
  send('remove', { key: 'rope' });
  expect(alex.sees()[0]).toBe(undefined);

  alex.shut();
  put(alex.address, { 9: '1 oak_log' });
  alex.press(9);
  alex.press(1);
  send('remove', { key: 'oak_planks' });
  expect(alex.sees()[0]).toBe('4 oak_planks');
  send('remove', { key: 'minecraft:oak_planks' });
  expect([alex.sees()[0], send('getForItem', { item: item('1 oak_planks') })]).toEqual([undefined, []]);
  send('add', { type: 'shapeless', key: 'a:b', ingredients: ['oak_log'], result: item('1 diamond') });
  expect(alex.sees()[0]).toBe('1 diamond');
  plugin.isGone = true;
  await tick();
  expect(alex.sees()[0]).toBe('4 oak_planks');
});

test('a bad recipe is an error that names its key and field, and a plugin has only so many', async () => {
  const { task } = await startWindows();
  const add = (changes) => task('recipe.add', { ...ROPE, experience: 0, ...changes });
  const listed = (...ingredients) => ({ type: 'shapeless', ingredients });
  for (const [changes, message] of [
    [{ key: 'my rope' }, '"my rope" is no key'],
    [{ shape: undefined }, 'Recipe yeow:rope: "shape" must be 1 to 3 rows'],
    [{ shape: ['ss', 's'] }, 'of the same length'],
    [{ shape: ['ssss'] }, 'of 1 to 3 characters'],
    [{ shape: ['s', 's', 's', 's'] }, '1 to 3 rows'],
    [{ shape: [' '], ingredients: {} }, 'only spaces'],
    [{ shape: ['sx'] }, '"shape" has "x", which "ingredients" lacks'],
    [{ ingredients: { s: 'string', x: 'egg' } }, '"x", which is not in "shape"'],
    [{ ingredients: { s: 'water' } }, '"ingredients.s" must be an item, not "water"'],
    [{ ingredients: ['string'] }, 'an item for each character'],
    [{ result: item('1 air') }, '"result" must be an item'],
    [{ result: item('17 egg') }, '"result.amount" must be from 1 to 16, not 17'],
    [{ type: 'shapeless' }, 'must be a list'],
    [listed(), '1 to 9 items'],
    [listed(item('9 egg'), 'egg'), '1 to 9 items'],
    [listed('egg', item('0 egg')), '"ingredients[1].amount" must be from 1 to 9'],
    [{ type: 'smoker' }, '"input" is missing'],
    [{ type: 'blast', input: 'egg', cookingTime: 0 }, '"cookingTime" must be from 1 to 32767'],
    [{ type: 'furnace', input: 'egg', experience: -1 }, '"experience" must be from 0'],
  ]) {
    expect(() => add(changes)).toThrow(message as string);
  }
  expect(add({ type: 'stonecutter' })).toBe(false);
  expect(task('recipe.getForItem', { item: item('1 lead') })).toEqual(['minecraft:lead']);
  for (let at = 0; at < MAX_RECIPES_PER_PLUGIN; at++) add({ key: `rope${at}` });
  expect(() => add({})).toThrow('A plugin may have 2048 recipes');
  expect(add({ key: 'rope0' })).toBe(true);
});
