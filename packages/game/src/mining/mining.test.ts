import { expect, test } from 'vitest';
import { Block } from '../building/blocks.ts';
import { startSite } from '../building/site.testkit.ts';
import { allow, refuse } from '../game.testkit.ts';
import { randomFrom } from '../saving/kill.testkit.ts';
import { harvestOf, lootOf } from './loot.ts';

const AT = [2, -60, 0];
const [x, y, z] = AT;

async function startMine(gameMode = 'survival') {
  const clock = { ms: 0 };
  const draw = randomFrom(1);
  const random = () => draw(2 ** 30) / 2 ** 30;
  const site = await startSite({ settings: { gameMode }, now: () => clock.ms, random });
  const { alex, task, set, read } = site;
  const { world } = alex.player;
  task('world.setGameRule', { rule: 'randomTickSpeed', value: 0 });
  await site.tick(3);
  alex.walk(0.5);
  const wield = (type, enchantments?, slot = 0) =>
    task('inventory.setItem', { uuid: alex.uuid, slot, item: type && { type, amount: 1, meta: { enchantments } } });
  /** Whether a dig of so many ticks, which the server did not have, breaks the block at once. */
  const breaksIn = (block, ticks) => {
    set(...AT, block);
    alex.dig(...AT);
    clock.ms += 50 * ticks;
    if (ticks > 0) alex.dig(...AT, 'finish');
    return read(...AT) !== block.split('[')[0];
  };
  /** Takes away what lies about, and lists it. */
  const sweep = () => {
    const lying = [...world.drops.all()];
    for (const { uuid } of lying) task('entity.remove', { uuid });
    return lying.map(({ stack }) => `${stack.count} ${stack.type.name}`).join(', ');
  };
  const mined = (block) => breaksIn(block, 1e6) && sweep();
  const held = () => task('inventory.getItem', { uuid: alex.uuid, slot: 0 });
  const orbs = () => [...world.figures.all()].length;
  return { ...site, world, clock, random, wield, breaksIn, sweep, mined, held, orbs };
}

test.each([
  // The last number is the ticks that a vanilla client takes.
  ['stone', null, {}, 150],
  ['stone', 'wooden_pickaxe', {}, 22.5],
  ['stone', 'diamond_shovel', { efficiency: 5 }, 150],
  ['iron_ore', 'wooden_pickaxe', {}, 150],
  ['iron_ore', 'iron_pickaxe', {}, 15],
  ['obsidian', 'iron_pickaxe', {}, 833.3],
  ['obsidian', 'diamond_pickaxe', { efficiency: 5 }, 44.1],
  ['oak_log', 'stone_axe', {}, 15],
  ['white_wool', 'shears', {}, 4.8],
  ['cobweb', 'iron_sword', {}, 8],
])('%s gives way to %s with %o after 70%% of %d ticks', async (block, tool, enchantments, ticks) => {
  const { wield, breaksIn } = await startMine();
  wield(tool, enchantments);
  expect([0.68, 0.72].map((share) => breaksIn(block, share * ticks - 1))).toEqual([false, true]);
});

test('Haste, Mining Fatigue, water and the air change the time', async () => {
  const { alex, task, set, wield, breaksIn } = await startMine();
  const takes = (ticks) => [0.68, 0.72].map((share) => breaksIn('stone', share * ticks - 1)).join() === 'false,true';
  const effect = (type, amplifier) => {
    task('entity.clearPotionEffects', { uuid: alex.uuid });
    if (type) task('entity.addPotionEffect', { uuid: alex.uuid, type, amplifier, duration: 1000 });
  };
  effect('haste', 1);
  expect(takes(150 / 1.4)).toBe(true);
  effect('mining_fatigue', 0);
  expect(takes(150 / 0.3)).toBe(true);
  effect(undefined, 0);
  set(0, -59, 0, 'water');
  expect(takes(750)).toBe(true);
  wield('iron_helmet', { aqua_affinity: 1 }, 39);
  expect(takes(150)).toBe(true);
  alex.does.move({ position: { x: 0.5, y: -59.9, z: 0.5 }, onGround: false });
  expect(takes(750)).toBe(true);
});

test('a tool that is fast enough breaks at the start', async () => {
  const { wield, breaksIn } = await startMine();
  wield('diamond_pickaxe', { efficiency: 5 });
  expect(['netherrack', 'stone'].map((block) => breaksIn(block, 0))).toEqual([true, false]);
  wield('iron_sword');
  expect(breaksIn('bamboo', 0)).toBe(true);
});

test("an item's own tool component counts", async () => {
  const { game, breaksIn, sweep } = await startMine();
  const tool = '{rules:[{blocks:["stone","granite"],speed:50f,correct_for_drops:true}]}';
  game.runConsole(`give Alex stick[tool=${tool}]`);
  expect([breaksIn('stone', 0), sweep(), breaksIn('dirt', 0)]).toEqual([true, '1 cobblestone', false]);
});

test('a dig that ends too early is corrected, and breaks when its time is up; others see it crack', async () => {
  const { alex, builder, tick, read, breaksIn } = await startMine();
  const sam = builder('Sam');
  await tick(3);
  expect(breaksIn('dirt', 0.1)).toBe(false);
  expect(alex.updates.slice(-2).map(({ kind }) => kind)).toEqual(['block', 'settled']);
  await tick(13);
  expect(read(...AT)).toBe('dirt');
  await tick(2);
  expect(read(...AT)).toBe('air');
  expect(sam.got('cracked').map(({ stage }) => stage)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, undefined]);
  expect(alex.got('cracked')).toEqual([]);
});

test.each([
  ['an abort', ({ alex }) => alex.dig(...AT, 'abort')],
  ['a quit', ({ alex }) => alex.does.leave()],
  ['another game mode', ({ game }) => game.runConsole('gamemode adventure Alex')],
])('%s takes the cracks away', async (_, interrupt) => {
  const mine = await startMine();
  const sam = mine.builder('Sam');
  await mine.tick(3);
  mine.breaksIn('dirt', 0);
  await mine.tick(2);
  interrupt(mine);
  await mine.tick(20);
  expect([sam.got('cracked').map(({ stage }) => stage), mine.read(...AT)]).toEqual([[1, 2, undefined], 'dirt']);
});

test('an early dig does not break the block that has taken its place', async () => {
  const { set, read, tick, breaksIn } = await startMine();
  breaksIn('dirt', 1);
  set(...AT, 'sand');
  await tick(30);
  expect(read(...AT)).toBe('sand');
});

test('a dig is timed from when its packets came, however long they were parked', async () => {
  const { clock, read, listen, breaksIn } = await startMine();
  const { answer } = listen('playerInteract');
  breaksIn('dirt', 15);
  await answer();
  expect(read(...AT)).toBe('air');
  breaksIn('dirt', 1);
  clock.ms += 5000;
  await answer();
  expect(read(...AT)).toBe('dirt');
});

test('what blocks drop', async () => {
  const { wield, mined } = await startMine();
  for (const [block, tool, dropped, enchantments] of [
    ['stone', null, ''],
    ['stone', 'wooden_pickaxe', '1 cobblestone'],
    ['stone', 'wooden_pickaxe', '1 stone', { silk_touch: 1 }],
    ['diamond_ore', 'stone_pickaxe', ''],
    ['deepslate_diamond_ore', 'iron_pickaxe', '1 diamond'],
    ['gold_ore', 'golden_pickaxe', ''],
    ['iron_ore', 'copper_pickaxe', '1 iron_ore', { silk_touch: 1 }],
    ['grass_block', null, '1 dirt'],
    ['glass', null, ''],
    ['glass', 'shears', '1 glass', { silk_touch: 1 }],
    ['gravel', 'iron_shovel', '1 flint', { fortune: 3 }],
    ['oak_leaves', 'shears', '1 oak_leaves'],
    ['short_grass', 'shears', '1 short_grass'],
    ['cobweb', 'iron_sword', '1 string'],
    ['wheat[age=6]', null, '1 wheat_seeds'],
    ['oak_slab[type=top]', null, '1 oak_slab'],
    ['pale_oak_slab[type=double]', null, '2 pale_oak_slab'],
    ['wall_torch', null, '1 torch'],
    ['oak_wall_hanging_sign', null, '1 oak_hanging_sign'],
    ['red_wall_banner', null, '1 red_banner'],
    ['cobblestone_wall', 'iron_pickaxe', '1 cobblestone_wall'],
    ['red_candle[candles=3]', null, '3 red_candle'],
    ['snow[layers=3]', 'iron_shovel', '3 snowball'],
    ['bookshelf', null, '3 book'],
    ['potted_poppy', null, '1 flower_pot, 1 poppy'],
    ['oak_door[half=upper]', null, ''],
  ]) {
    wield(tool, enchantments);
    expect(mined(block), `${block} by ${tool}`).toBe(dropped);
  }
});

test("drops by chance have vanilla's averages, and no block drops a broken stack", async () => {
  const { game, world, random, wield, alex } = await startMine();
  const { materials } = game;
  const loot = (state) =>
    lootOf(
      materials,
      harvestOf(new Block(materials, world, { x, y, z }, state), alex.player.inventory.slots[0], random),
    );
  for (const [block, state, fortune, item, mean] of [
    ['diamond_ore', {}, 3, 'diamond', 2.2],
    ['lapis_ore', {}, 0, 'lapis_lazuli', 6.5],
    ['redstone_ore', {}, 2, 'redstone', 5.5],
    ['gravel', {}, 0, 'flint', 0.1],
    ['short_grass', {}, 0, 'wheat_seeds', 0.125],
    ['birch_leaves', {}, 3, 'birch_sapling', 0.1],
    ['carrots', { age: 7 }, 0, 'carrot', 3.71],
  ]) {
    wield('iron_pickaxe', fortune ? { fortune } : {});
    const stacks = Array.from({ length: 4000 }, () => loot(materials.stateOf(block, state))).flat();
    const total = stacks.reduce((sum, { type, count }) => sum + (type.name === item ? count : 0), 0);
    expect(Math.abs(total / 4000 / mean - 1), block).toBeLessThan(mean < 1 ? 0.15 : 0.04);
  }
  const counts = materials.blocks.flatMap(({ firstState, lastState }) => [...loot(firstState), ...loot(lastState)]);
  expect(counts.filter(({ count }) => !Number.isInteger(count) || count > 64)).toEqual([]);
});

test.each([
  ['oak_door', [2, -59, 0]],
  ['red_bed', [2, -60, 0]],
  ['sunflower', [2, -59, 0]],
])('a %s drops once, and goes whole', async (item, half) => {
  const { alex, clock, read, sweep } = await startMine();
  alex.put(item, 2, 0);
  alex.dig(...half);
  clock.ms += 60_000;
  alex.dig(...half, 'finish');
  expect([sweep(), read(2, -60, 0), read(2, -59, 0), read(2, -60, 1)]).toEqual([`1 ${item}`, 'air', 'air', 'air']);
});

test('digging wears a tool until it breaks, tires, and frees the experience in ores', async () => {
  const { alex, task, wield, mined, held, orbs, read } = await startMine();
  wield('iron_sword');
  for (const block of ['dirt', 'poppy']) mined(block);
  expect([held().meta.damage, alex.player.exhaustion]).toEqual([2, 0.01]);
  wield('iron_pickaxe', { silk_touch: 1 });
  mined('diamond_ore');
  expect(orbs()).toBe(0);
  task('inventory.setItem', {
    uuid: alex.uuid,
    slot: 0,
    item: { type: 'iron_pickaxe', amount: 1, meta: { damage: 249 } },
  });
  expect([mined('diamond_ore'), held(), orbs() > 0]).toEqual(['1 diamond', null, true]);
  expect([mined('ice'), read(...AT)]).toEqual(['', 'water']);
});

test('dropItems and doTileDrops withhold loot and experience, but not what a container holds', async () => {
  const { task, set, wield, mined, listen, orbs, held } = await startMine();
  let verdict = refuse();
  const { heard } = listen('blockBreak', () => verdict);
  wield('iron_pickaxe');
  expect([mined('diamond_ore'), held().meta]).toEqual([false, undefined]);
  verdict = allow({ dropItems: false });
  expect([mined('diamond_ore'), orbs()]).toEqual(['', 0]);
  verdict = allow();
  task('world.setGameRule', { rule: 'doTileDrops', value: false });
  set(...AT, 'chest');
  task('inventory.setItem', { x, y, z, slot: 0, item: { type: 'emerald', amount: 3 } });
  expect(mined('chest')).toBe('3 emerald');
  verdict = allow({ dropItems: true });
  expect(mined('stone')).toBe('1 cobblestone');
  expect(heard.map(({ dropItems }) => dropItems)).toEqual([true, true, false, false]);
});

test('the tool that the event named gives the drops, and one that has replaced it is not worn', async () => {
  const { wield, breaksIn, listen, sweep, held } = await startMine();
  const { answer } = listen('blockBreak');
  wield('iron_pickaxe');
  breaksIn('stone', 100);
  wield('iron_axe');
  await answer();
  expect([sweep(), held().meta]).toEqual(['1 cobblestone', undefined]);
});

test('a named chest comes back with its name, and without its contents', async () => {
  const { alex, task, world, breaksIn } = await startMine();
  const chest = { type: 'minecraft:chest', amount: 1, meta: { displayName: 'Tools' } };
  task('inventory.setItem', { uuid: alex.uuid, slot: 0, item: chest });
  const placed = alex.player.inventory.slots[0];
  alex.click(2, -61, 0);
  task('inventory.setItem', { x, y, z, slot: 0, item: { type: 'emerald', amount: 3 } });
  breaksIn('chest', 1000);
  expect([...world.drops.all()].map(({ stack }) => stack.components?.digest)).toEqual([
    undefined,
    placed.components.digest,
  ]);
});

test('block.breakNaturally drops as the item would, or as the right tool', async () => {
  const { task, call, set, read, sweep, listen } = await startMine('creative');
  const { heard } = listen('blockBreak', refuse);
  const broken = (block, item?) => {
    set(...AT, block);
    return [call('block.breakNaturally', { x, y, z, item }), read(...AT), sweep()].join();
  };
  expect(broken('diamond_ore')).toBe('true,air,1 diamond');
  expect(broken('diamond_ore', { type: 'stick', amount: 1 })).toBe('true,air,');
  expect(broken('glass', { type: 'stick', amount: 1, meta: { enchantments: { silk_touch: 1 } } })).toBe(
    'true,air,1 glass',
  );
  expect([broken('bedrock'), broken('air')]).toEqual(['true,air,', 'false,air,']);
  expect(await task('block.breakNaturally', { x: 900, y: -61, z: 0 })).toBe(true);
  expect([task('block.breakNaturally', { x, y: 900, z }), heard]).toEqual([false, []]);
});
