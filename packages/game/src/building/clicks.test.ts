import { expect, test } from 'vitest';
import { allow, refuse } from '../game.testkit.ts';
import { startSite } from './site.testkit.ts';

const actions = ({ heard }) => heard.splice(0).map(({ action, hand }) => `${action} ${hand}`);

test('playerInteract names the block, the face, the hand and the item', async () => {
  const { alex, listen } = await startSite();
  const { heard } = listen('playerInteract', refuse);
  alex.give('stick', 3, 40);
  alex.does.setSneaking(true);
  alex.click(2, -61, 0, { face: 'west', hand: 'off' });
  alex.does.swing('off');
  alex.does.swing('main');
  const common = { player: alex.uuid, playerName: 'Alex', world: 'world', isSneaking: true };
  expect(heard).toEqual([
    {
      ...common,
      action: 'RIGHT_CLICK_BLOCK',
      material: 'minecraft:stick',
      item: expect.objectContaining({ type: 'minecraft:stick', amount: 3 }),
      hand: 'off',
      face: 'west',
      goesTo: 'item',
      block: { x: 2, y: -61, z: 0, type: 'minecraft:grass_block', state: { snowy: false } },
    },
    { ...common, action: 'LEFT_CLICK_AIR', material: 'minecraft:air', item: null, hand: 'main', face: null },
  ]);
});

test('the packets of one press are one click, and a later press is another', async () => {
  const { alex, listen, tick } = await startSite();
  const clicks = listen('playerInteract', () => allow());
  alex.give('stick');
  alex.click(2, -61, 0);
  alex.does.useItem(2);
  alex.click(2, -61, 0, { hand: 'off' });
  expect(actions(clicks)).toEqual(['RIGHT_CLICK_BLOCK main']);
  expect(alex.got('settled')).toHaveLength(3);
  alex.dig(2, -61, 0);
  alex.does.swing('main');
  expect(actions(clicks)).toEqual(['LEFT_CLICK_BLOCK main']);
  alex.click(3, -61, 0);
  await tick(2);
  alex.does.useItem(3);
  alex.does.swing('main');
  expect(actions(clicks)).toEqual(['RIGHT_CLICK_BLOCK main', 'RIGHT_CLICK_AIR main', 'LEFT_CLICK_AIR main']);
});

test('a swing at a block is a click only in adventure mode, and one at a player is none', async () => {
  const { alex, builder, listen, set, task } = await startSite();
  const { heard } = listen('playerInteract', () => allow());
  set(3, -59, 0, 'oak_wall_sign[facing=west]');
  alex.look('east');
  alex.does.swing('main');
  expect(heard).toEqual([]);
  task('player.setGamemode', { uuid: alex.uuid, value: 'adventure' });
  alex.does.swing('main');
  alex.look('north', 45);
  alex.does.swing('main');
  builder('Sam').walk(-1.5);
  alex.look('west');
  alex.does.swing('main');
  expect(heard).toMatchObject([
    { action: 'LEFT_CLICK_BLOCK', face: 'west', block: { x: 3, y: -59, z: 0 } },
    { action: 'LEFT_CLICK_BLOCK', face: 'up', block: { x: 0, y: -61, z: -2 } },
  ]);
});

test('a cancelled click digs, places, opens and puts on nothing, and the client is put right', async () => {
  const { alex, listen, read, set, tick } = await startSite({ settings: { gameMode: 'survival' } });
  await tick(3);
  alex.put('oak_door', 2, 0);
  listen('playerInteract', refuse);
  alex.updates.length = 0;
  alex.click(2, -60, 0);
  expect(alex.updates.map(({ kind, position }) => position?.y ?? kind).sort()).toEqual([-59, -60, 'settled']);
  alex.dig(2, -60, 0);
  alex.dig(2, -60, 0, 'finish');
  set(3, -60, 0, 'poppy');
  alex.dig(3, -60, 0);
  expect(alex.got('inventory')).toEqual([]);
  alex.put('stone', 4, 0);
  expect(alex.got('inventory')).toHaveLength(1);
  alex.give('iron_helmet');
  alex.click(4, -61, 0);
  alex.does.useItem(2);
  alex.does.useItem(3);
  expect([read(2, -60, 0, 'open'), read(3, -60, 0), read(4, -60, 0)]).toEqual(['oak_door false', 'poppy', 'air']);
  expect([alex.slot(), alex.slot(39)]).toEqual(['1 iron_helmet', undefined]);
});

test("a parked click is overtaken by a change of its block, and another player's waits for it", async () => {
  const { alex, builder, listen, read, set } = await startSite();
  const clicks = listen('playerInteract');
  set(2, -60, 0, 'oak_trapdoor');
  alex.click(2, -60, 0);
  builder('Sam').click(2, -60, 0);
  await clicks.answer();
  expect(clicks.heard.map(({ block }) => block.state.open)).toEqual([false, true]);
  set(2, -60, 0, 'birch_trapdoor');
  await clicks.answer();
  expect([read(2, -60, 0, 'open'), clicks.outcomes[1].cancelled]).toEqual(['birch_trapdoor false', true]);
});

test('doors, gates and levers move and are heard, in adventure mode too, but iron stays shut', async () => {
  const { alex, builder, read, set } = await startSite({ settings: { gameMode: 'adventure' } });
  const sam = builder('Sam');
  const blocks = ['cherry_door', 'warped_fence_gate[facing=north]', 'waxed_copper_trapdoor', 'iron_trapdoor', 'lever'];
  for (const [x, block] of blocks.entries()) set(x, -60, 2, block);
  set(0, -59, 2, 'cherry_door[half=upper]');
  for (const x of blocks.keys()) alex.click(x, -60, 2);
  expect([
    read(0, -59, 2, 'open'),
    read(1, -60, 2, 'open facing'),
    read(3, -60, 2, 'open'),
    read(4, -60, 2, 'powered'),
  ]).toEqual(['cherry_door true', 'warped_fence_gate true south', 'iron_trapdoor false', 'lever true']);
  const sounds = (client) => client.got('sound').map(({ sound }) => sound.key.replace('minecraft:block.', ''));
  expect(sounds(sam)).toEqual([
    'cherry_wood_door.open',
    'nether_wood_fence_gate.open',
    'copper_trapdoor.open',
    'lever.click',
  ]);
  expect(sounds(alex)).toEqual(['lever.click']);
});

test('a block with a use takes the click, unless the player sneaks with something in hand', async () => {
  const { alex, read, set } = await startSite();
  set(2, -60, 0, 'crafting_table');
  set(2, -60, 1, 'oak_trapdoor');
  alex.give('stone');
  alex.click(2, -60, 0);
  expect(read(2, -59, 0)).toBe('air');
  alex.does.setSneaking(true);
  alex.click(2, -60, 0);
  alex.give(undefined);
  alex.click(2, -60, 1);
  expect([read(2, -59, 0), read(2, -60, 1, 'open')]).toEqual(['stone', 'oak_trapdoor true']);
});

test('a click on a chest opens it, unless playerInteract is cancelled', async () => {
  const { alex, listen, read } = await startSite();
  alex.put('chest', 2, 0);
  const [clicks, opens] = [listen('playerInteract'), listen('inventoryOpen', () => allow())];
  alex.click(2, -60, 0);
  await clicks.answer(refuse());
  expect(opens.heard).toEqual([]);
  alex.click(2, -60, 0);
  await clicks.answer();
  expect([opens.heard.length, read(2, -59, 0)]).toEqual([1, 'air']);
});

test("a click on a bed's foot makes its head the respawn point", async () => {
  const { alex } = await startSite();
  alex.put('red_bed', 2, 0);
  alex.click(2, -60, 0);
  expect(alex.player.respawnPoint.location).toMatchObject({ x: 2, y: -60, z: 1 });
});

test('using armour swaps it with what is worn, but a pumpkin stays in the hand', async () => {
  const { alex } = await startSite({ settings: { gameMode: 'survival' } });
  const use = (item) => {
    alex.give(item);
    alex.does.useItem(1);
    return [alex.slot(), alex.slot(39)];
  };
  expect(use('carved_pumpkin')).toEqual(['1 carved_pumpkin', undefined]);
  expect(use('iron_helmet')).toEqual([undefined, '1 iron_helmet']);
  expect(use('golden_helmet')).toEqual(['1 iron_helmet', '1 golden_helmet']);
});

test('the rest of a press is no use of an item that playerInteract did not name', async () => {
  const { alex, listen } = await startSite();
  listen('playerInteract', ({ material }) => (material === 'minecraft:stick' ? allow() : refuse()));
  alex.give('stick');
  alex.give('iron_helmet', 1, 1);
  alex.click(2, -61, 0);
  alex.does.holdSlot(1);
  alex.does.useItem(2);
  expect(alex.slot(39)).toBeUndefined();
});

test('a hidden player stops neither a swing nor a block', async () => {
  const { alex, builder, listen, read, task } = await startSite();
  const clicks = listen('playerInteract', () => allow());
  const sam = builder('Sam');
  sam.walk(2.5);
  task('player.hidePlayer', { uuid: alex.uuid, other: sam.uuid });
  alex.look('east');
  alex.does.swing('main');
  alex.put('stone', 2, 0);
  expect([actions(clicks)[0], read(2, -60, 0)]).toEqual(['LEFT_CLICK_AIR main', 'stone']);
});

test('each step onto a pressure plate or a tripwire is one PHYSICAL, but not that of a spectator', async () => {
  const { alex, listen, set, task } = await startSite();
  const steps = listen('playerInteract');
  set(2, -60, 0, 'stone_pressure_plate');
  set(3, -60, 0, 'tripwire');
  alex.walk(1.7);
  alex.walk(2.5, 0.5, -59.5);
  expect(steps.heard).toEqual([]);
  for (const x of [2.5, 2.6, 3]) {
    alex.walk(x);
    if (x !== 2.6) await steps.answer();
  }
  expect(steps.heard).toMatchObject([
    { action: 'PHYSICAL', material: 'minecraft:air', face: null, block: { x: 2, y: -60, z: 0 } },
    { action: 'PHYSICAL', block: { type: 'minecraft:tripwire' } },
  ]);
  alex.walk(0.5);
  alex.walk(2.5);
  await steps.answer();
  task('player.setGamemode', { uuid: alex.uuid, value: 'spectator' });
  alex.walk(3.5);
  expect(steps.heard.map(({ block }) => block.x)).toEqual([2, 3, 2]);
});
