import { expect, test } from 'vitest';
import { allow, refuse } from '../game.testkit.ts';
import { storageInMemory } from '../saving/open-storage.ts';
import { startSurvival } from '../survival/survival.testkit.ts';

test('the strongest effect is in force, and a weaker one that lasts longer comes back', async () => {
  const { give, run, effects, alex } = await startSurvival();
  give('speed', 100, 0);
  give('SPEED', 10, 2);
  give('minecraft:speed', 30, 1);
  give('speed', 20, 1);
  const seen = [0, 10, 20, 70].map((ticks) => {
    run(ticks);
    return effects();
  });
  expect(seen).toEqual([['speed 2 10'], ['speed 1 20'], ['speed 0 70'], []]);
  expect(alex.got('effect').map(({ effect }) => effect?.amplifier)).toEqual([0, 2, 2, 1, 0, undefined]);
});

test('an unknown effect can be removed but not added, and only the living have effects', async () => {
  const { task, uuid, give, spawn, effects } = await startSurvival();
  expect(() => give('zest', 10)).toThrow('Unknown potion effect: zest');
  expect(() => give('speed', 10, 0, spawn('text_display'))).toThrow('Not a living entity');
  for (const type of ['speed', 'haste']) give(type, -1);
  for (const type of ['zest', 'Speed']) task('entity.removePotionEffect', { uuid, type });
  expect(effects()).toEqual(['haste 0 -1']);
});

test.each([
  ['poison', 100, 0, 6],
  ['poison', 400, 1, 1],
  ['wither', 80, 0, 8],
  ['regeneration', 100, 1, 14],
  ['instant_health', 1, 1, 18],
  ['instant_damage', 1, 0, 4],
])('%s for %d ticks at amplifier %d takes 10 health to %d', async (type, ticks, amplifier, left) => {
  const { task, uuid, give, run, health } = await startSurvival();
  task('player.setHealth', { uuid, value: 10 });
  give(type, ticks, amplifier);
  run(ticks + 50);
  expect(health()).toBe(left);
});

test('the undead are hurt by healing, healed by harm, and not poisoned', async () => {
  const { spawn, give, run, health, effects } = await startSurvival();
  const zombie = spawn('skeleton');
  give('poison', 100, 0, zombie);
  give('instant_health', 1, 0, zombie);
  run(1);
  expect([effects(zombie), health(zombie)]).toEqual([[], 14]);
  give('instant_damage', 1, 0, zombie);
  run(1);
  expect(health(zombie)).toBe(18);
});

test('the hearts of Absorption and Health Boost go with them', async () => {
  const { task, uuid, give, run, health } = await startSurvival();
  give('absorption', 15, 1);
  task('entity.damage', { uuid, amount: 5 });
  run(15);
  expect(health()).toBe(20);
  task('entity.damage', { uuid, amount: 5 });
  expect(health()).toBe(15);
  give('health_boost', 5, 1);
  give('instant_health', 1, 5);
  run(4);
  expect(health()).toBe(28);
  run(1);
  expect(health()).toBe(20);
});

test('healing that is cancelled is not tried in each tick', async () => {
  const { task, uuid, give, run, listen } = await startSurvival();
  const healings = listen('entityRegainHealth', refuse);
  task('player.setHealth', { uuid, value: 10 });
  give('regeneration', -1, 255);
  run(30);
  expect(healings.heard.map(({ reason }) => reason)).toEqual(['MAGIC_REGEN', 'MAGIC_REGEN', 'MAGIC_REGEN']);
});

test('time stands still for a mob whose chunk is not loaded', async () => {
  const { task, spawn, give, run, effects } = await startSurvival();
  const cow = spawn('cow');
  give('speed', 100, 0, cow);
  run(10);
  await task('entity.teleport', { uuid: cow, x: 5000, y: -60, z: 5000 });
  run(10);
  expect(effects(cow)).toEqual(['speed 0 90']);
});

test('effects and fire outlast a stay and a change of world, but not a death', async () => {
  const first = await startSurvival({ storage: storageInMemory() });
  const { task, uuid, give, run, effects, join, tick, listen } = first;
  give('haste', 100, 0);
  give('haste', 20, 1);
  task('entity.setFireTicks', { uuid, value: 15 });
  task('entity.setGlowing', { uuid, value: true });
  run(5);
  const again = join('Alex');
  await expect.poll(() => again.got('effect').length).toBe(1);
  const flags = ['entity.getFireTicks', 'entity.isGlowing'].map((type) => task(type, { uuid }));
  expect([effects(), flags]).toEqual([['haste 1 15'], [10, true]]);
  await tick(15);
  expect(effects()).toEqual(['haste 0 80']);

  await task('world.create', { name: 'arena', terrain: 'void' });
  again.updates.length = 0;
  await task('player.teleport', { uuid, world: 'arena', x: 0, y: 0, z: 0 });
  expect(again.got('effect')).toMatchObject([{ type: 'minecraft:haste' }]);
  listen('playerDeath', () => allow());
  task('player.setHealth', { uuid, value: 0 });
  await task('player.respawn', { uuid });
  expect(effects()).toEqual([]);
});

test('/effect gives and clears', async () => {
  const { task, effects, logged } = await startSurvival();
  const run = (command) => task('command.dispatch', { command });
  for (const rest of ['speed', 'haste 2 3 true', 'luck infinite 1', 'instant_health'])
    await run(`effect give @a ${rest}`);
  expect(effects()).toEqual(['speed 0 600', 'haste 3 40', 'luck 1 -1', 'instant_health 0 1']);
  await run('effect clear Alex haste');
  expect(effects()).toHaveLength(3);
  await run('effect clear @e');
  expect([effects(), logged.info.at(-1)]).toEqual([[], expect.stringContaining('Removed every effect from Alex')]);
});

test('an amplifier is brought within what the game holds', async () => {
  const { give, effects } = await startSurvival();
  give('speed', -1, 1000);
  give('haste', -1, -3);
  expect(effects()).toEqual(['speed 255 -1', 'haste 0 -1']);
});
