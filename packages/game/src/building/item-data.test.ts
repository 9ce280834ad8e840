import { blockEntityFrom, blockEntityNbt, DATA_VERSION, listTag, tag } from '@yeow/storage';
import { expect, test } from 'vitest';
import { Components, isAlike } from '../items/index.ts';
import { entityAt, setEntity } from './blocks.ts';
import { startSite } from './site.testkit.ts';

const item = (id, count) => ({ id: tag('string', `minecraft:${id}`), count: tag('int', count) });
const holding = (slot, id, count) => ({
  'minecraft:container': listTag('compound', [{ slot: tag('int', slot), item: tag('compound', item(id, count)) }]),
});
const name = { 'minecraft:custom_name': tag('string', 'Tools') };

async function startYard(gameMode) {
  const site = await startSite({ settings: { gameMode } });
  const { alex, game } = site;
  return {
    ...site,
    put(type, components, x) {
      const stack = { type: game.materials.get(type).item, count: 1, components: Components.of(components) };
      alex.player.inventory.set(0, stack);
      alex.click(x, -61, 3);
      return stack;
    },
    smash: (x) => alex.mine(x, -60, 3),
    /** The stacks that lie in Alex's sight. */
    async dropped() {
      await site.tick(3);
      return alex.got('itemAppeared').map(({ item }) => item.stack);
    },
  };
}

test('a shulker box that is placed and broken is the same item again', async () => {
  const { alex, put, smash, dropped, task } = await startYard('survival');
  const tagged = { 'minecraft:custom_data': tag('compound', { kit: tag('int', 1) }) };
  const box = put('red_shulker_box', { ...holding(5, 'diamond', 9), ...name, ...tagged }, 0);
  expect(alex.slot()).toBeUndefined();
  expect(task('inventory.getItem', { x: 0, y: -60, z: 3, slot: 5 })).toMatchObject({ amount: 9 });
  smash(0);
  expect((await dropped()).map((stack) => isAlike(stack, box))).toEqual([true]);
});

test('in creative mode only a shulker box with something in it drops', async () => {
  const { put, smash, dropped } = await startYard('creative');
  put('shulker_box', name, 0);
  put('blue_shulker_box', holding(0, 'stone', 1), 2);
  for (const x of [0, 2]) smash(x);
  expect((await dropped()).map(({ type }) => type.name)).toEqual(['blue_shulker_box']);
});

test('half a chest spills its own items, and a jukebox its disc', async () => {
  const { alex, put, smash, dropped, task } = await startYard('survival');
  put('chest', holding(0, 'diamond', 2), 0);
  put('chest', holding(0, 'emerald', 3), 1);
  put('jukebox', {}, 2);
  const jukebox = { id: tag('string', 'jukebox'), RecordItem: tag('compound', item('music_disc_cat', 1)) };
  setEntity(alex.player.world, { x: 2, y: -60, z: 3 }, blockEntityFrom(jukebox, DATA_VERSION));
  for (const x of [1, 2]) smash(x);
  expect((await dropped()).map(({ type, count }) => `${count} ${type.name}`)).toEqual([
    '3 emerald',
    '1 chest',
    '1 music_disc_cat',
    '1 jukebox',
  ]);
  const left = task('inventory.getContents', { x: 0, y: -60, z: 3 });
  expect([left.length, left[0].amount]).toEqual([27, 2]);
});

test('a head gets its profile and a banner its patterns, under the keys that vanilla reads', async () => {
  const { alex, put } = await startYard('creative');
  const profile = tag('compound', { name: tag('string', 'Sam') });
  const patterns = listTag('compound', [{ color: tag('string', 'red'), pattern: tag('string', 'minecraft:cross') }]);
  put('player_head', { 'minecraft:profile': profile, ...name }, 0);
  put('white_banner', { 'minecraft:banner_patterns': patterns, ...name }, 1);
  const nbt = (x) => blockEntityNbt(entityAt(alex.player.world, { x, y: -60, z: 3 }), DATA_VERSION);
  expect([nbt(0), nbt(1)]).toEqual([
    { profile, custom_name: tag('string', 'Tools') },
    { patterns, CustomName: tag('string', 'Tools') },
  ]);
});
