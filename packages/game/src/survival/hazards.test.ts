import { describe, expect, test } from 'vitest';
import { allow, refuse, settle } from '../game.testkit.ts';
import { GROUND, startSurvival } from './survival.testkit.ts';

const causes = ({ heard }) => heard.map(({ cause, damage }) => `${cause} ${damage}`);

describe('a fall', () => {
  test.each([
    [3, 'stone', 20],
    [4, 'stone', 19],
    [13, 'stone', 10],
    [13, 'hay_block', 18],
    [13, 'red_bed', 17],
    [13, 'slime_block', 20],
  ])('of %d blocks onto %s leaves %d health', async (blocks, floor, left) => {
    const { put, fall, health } = await startSurvival();
    put(floor, 0, GROUND - 1, 0);
    fall(blocks);
    expect(health()).toBe(left);
  });

  test('is broken by water, a ladder and a cobweb, but counts again below them', async () => {
    const { put, fall, health } = await startSurvival();
    for (const block of ['water', 'ladder', 'cobweb']) {
      put(block, 0, GROUND, 0);
      fall(15);
    }
    expect(health()).toBe(20);
    put('air', 0, GROUND, 0);
    put('cobweb', 0, GROUND + 6, 0);
    fall(15);
    expect(health()).toBe(18);
  });

  test('ends with a teleport, and spares who may fly, falls slowly or has the rule off', async () => {
    const { task, uuid, moveTo, fall, give, health } = await startSurvival();
    for (const height of [15, 10, 5]) moveTo(GROUND + height, false);
    task('player.teleport', { uuid, x: 0.5, y: GROUND + 1, z: 0.5 });
    moveTo(GROUND, true);
    task('player.setAllowFlight', { uuid, value: true });
    fall(10);
    task('player.setAllowFlight', { uuid, value: false });
    task('world.setGameRule', { rule: 'fallDamage', value: false });
    fall(10);
    task('world.setGameRule', { rule: 'fallDamage', value: true });
    give('slow_falling', 100);
    fall(10);
    expect(health()).toBe(20);
    task('entity.clearPotionEffects', { uuid });
    give('jump_boost', 100, 1);
    fall(10);
    expect(health()).toBe(15);
  });

  test('among moves that have coalesced hurts as much, and many small ones do not add up', async () => {
    const { listen, moveTo, fall, health } = await startSurvival();
    const moves = listen('playerMove');
    moveTo(GROUND, true, 0.6);
    for (const blocks of [3, 3, 8, 3]) fall(blocks);
    moveTo(GROUND + 0.42, false);
    await moves.answer();
    await moves.answer();
    expect([moves.heard.length, health()]).toEqual([2, 15]);
  });

  test('hurts a cow, and not a chicken', async () => {
    const { spawn, run, health } = await startSurvival();
    const mobs = ['cow', 'chicken'].map((type) => spawn(type, { y: GROUND + 7 }));
    run(30);
    expect(mobs.map((mob) => health(mob))).toEqual([6, 4]);
  });
});

describe('the void', () => {
  test('kills', async () => {
    const { moveTo, run, listen } = await startSurvival();
    const deaths = listen('playerDeath', () => allow());
    moveTo(-130, false);
    run(40);
    expect(deaths.heard).toEqual([]);
    run(1);
    expect(deaths.heard).toMatchObject([{ deathType: 'minecraft:out_of_world' }]);
  });

  test('keeps a player whose death awaits its verdict', async () => {
    const { task, uuid, alex, moveTo, tick, listen } = await startSurvival();
    listen('playerDeath');
    moveTo(-130, false);
    task('player.setHealth', { uuid, value: 0 });
    await tick(30);
    moveTo(-134, false);
    expect(alex.location().y).toBeLessThan(-128);
  });

  test('gives back a player whom a plugin protects', async () => {
    const { alex, moveTo, run, listen } = await startSurvival();
    const blows = listen('entityDamage', refuse);
    moveTo(-130, false);
    run(30);
    expect([causes(blows), alex.location().y]).toEqual([['VOID 4', 'VOID 4'], GROUND]);
  });
});

test.each([
  ['lava', 0, 'LAVA 4'],
  ['soul_fire', 0, 'FIRE 2'],
  ['campfire', 0, 'CAMPFIRE 1'],
  ['cactus', 1, 'CONTACT 1'],
  ['magma_block', -1, 'HOT_FLOOR 1'],
])('%s hurts a player and a mob twice a second, also if that is cancelled', async (block, height, harm) => {
  const { put, spawn, moveTo, run, listen } = await startSurvival();
  spawn('villager');
  moveTo(GROUND, true);
  run(5);
  const blows = listen('entityDamage', refuse);
  for (const at of [0, 12]) put(block, at, GROUND + height, at);
  run(20);
  expect(causes(blows)).toEqual([harm, harm, harm, harm]);
});

test('under a plugin that does not answer, one blow of a kind waits', async () => {
  const { put, run, listen, health } = await startSurvival();
  const blows = listen('entityDamage');
  put('cactus', 0, GROUND, 0);
  run(200);
  await blows.answer();
  await settle();
  expect([blows.heard.length, health()]).toEqual([1, 19]);
});

test('fire burns on after lava, until water or rain puts it out', async () => {
  const { task, uuid, put, run, listen } = await startSurvival();
  const fireTicks = () => task('entity.getFireTicks', { uuid });
  put('lava', 0, GROUND, 0);
  run(1);
  put('air', 0, GROUND, 0);
  const blows = listen('entityDamage', () => allow());
  run(50);
  expect([causes(blows), fireTicks()]).toEqual([['FIRE_TICK 1', 'FIRE_TICK 1'], 250]);
  put('water', 0, GROUND, 0);
  run(1);
  expect(fireTicks()).toBe(0);

  put('air', 0, GROUND, 0);
  put('glass', 0, GROUND + 5, 0);
  task('world.setStorm', { value: true });
  task('entity.setFireTicks', { uuid, value: 100 });
  run(10);
  expect(fireTicks()).toBe(90);
  put('air', 0, GROUND + 5, 0);
  run(10);
  expect(fireTicks()).toBe(0);
});

test('lava destroys dropped items, but for netherite and the invulnerable', async () => {
  const { task, put, run } = await startSurvival({ random: () => 0.5 });
  const drop = (type) => task('world.dropItem', { item: { type, amount: 1 }, x: 12.5, y: GROUND, z: 12.5 });
  for (const type of ['stick', 'netherite_ingot', 'apple']) drop(type);
  task('entity.setInvulnerable', { uuid: task('entity.query', { type: 'item' })[2].uuid, value: true });
  run(40);
  put('lava', 12, GROUND, 12);
  run(1);
  expect(task('entity.query', { type: 'item' }).map(({ name }) => name)).toEqual(['Netherite Ingot', 'Apple']);
});

test('air lasts 15 seconds and comes back, and Water Breathing keeps it', async () => {
  const { alex, put, run, give, health } = await startSurvival();
  const air = () => alex.got('air').at(-1).player.airTicks;
  for (const [x, z] of [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ])
    for (const y of [0, 1]) put('glass', x, GROUND + y, z);
  put('water', 0, GROUND + 1, 0);
  run(319);
  expect([air(), health()]).toEqual([-19, 20]);
  run(21);
  expect([air(), health()]).toEqual([0, 16]);
  give('water_breathing', 100);
  run(75);
  expect([air(), health()]).toEqual([300, 16]);
});

test('a player suffocates in stone, but not in glass or where they can crawl', async () => {
  const { put, run, listen } = await startSurvival();
  const blows = listen('entityDamage', () => allow());
  for (const feet of ['air', 'glass', 'stone']) {
    put('stone', 0, GROUND + 1, 0);
    put(feet, 0, GROUND, 0);
    run(10);
  }
  expect(causes(blows)).toEqual(['SUFFOCATION 1']);
});

test('the border hurts by the distance beyond its buffer, and nothing hurts in creative mode', async () => {
  const { task, uuid, run, listen } = await startSurvival();
  const blows = listen('entityDamage', () => allow());
  task('world.setBorderSize', { size: 10 });
  for (const x of [10, 25.5]) {
    task('player.teleport', { uuid, x, y: GROUND, z: 0.5 });
    run(10);
  }
  task('player.setGamemode', { uuid, value: 'creative' });
  run(20);
  expect(causes(blows)).toEqual(['WORLD_BORDER 3']);
});
