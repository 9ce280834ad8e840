import { expect, test } from 'vitest';
import { assemble } from '../features.ts';
import { allow, smallGame } from '../game.testkit.ts';
import { GROUND, startSurvival } from '../survival/survival.testkit.ts';
import { CROWD_OF_ORBS, ORB_LIFETIME_TICKS } from './orbs.ts';

test('points come in the sizes of vanilla, and none is lost in a crowd', async () => {
  const { lifecycle, worlds, orbs } = assemble(smallGame().options);
  await lifecycle.start();
  const world = worlds.main;
  const sizes = () => Array.from(world.figures.all(), ({ looks }) => looks.experience);
  for (const points of [100, 0, -5, Number.NaN]) orbs.scatter(world, world.spawn, points);
  expect(sizes()).toEqual([73, 17, 7, 3]);
  for (let lot = 0; lot < 10; lot++) orbs.scatter(world, world.spawn, 1_000_000);
  expect([sizes().length, sizes().reduce((a, b) => a + b)]).toEqual([CROWD_OF_ORBS, 10_000_100]);
});

test('a near orb flies to a player and is collected, and a far one expires', async () => {
  const { task, uuid, alex, spawn, run, listen } = await startSurvival();
  const gains = listen('playerExpChange', () => allow());
  spawn('experience_orb', { x: 4.5, z: 0.5, experience: 9 });
  const far = spawn('experience_orb', { experience: 100 });
  run(60);
  expect(gains.heard).toMatchObject([{ playerName: 'Alex', amount: 9 }]);
  expect([task('player.getLevel', { uuid }), alex.got('collected').length]).toEqual([1, 1]);
  const left = () => task('entity.query', { type: 'experience_orb' }).length;
  task('entity.setTicksLived', { uuid: far, value: ORB_LIFETIME_TICKS - 2 });
  run(1);
  expect(left()).toBe(1);
  run(1);
  expect(left()).toBe(0);
});

test('Mending takes its share first, and a spectator collects nothing', async () => {
  const { task, uuid, spawn, run, hold } = await startSurvival();
  hold('iron_sword', 1, { damage: 6, enchantments: { mending: 1 } });
  task('player.setGamemode', { uuid, value: 'spectator' });
  spawn('experience_orb', { x: 0.5, y: GROUND, z: 0.5, experience: 5 });
  run(5);
  expect(task('player.getTotalExperience', { uuid })).toBe(0);
  task('player.setGamemode', { uuid, value: 'survival' });
  run(1);
  expect(task('player.getTotalExperience', { uuid })).toBe(2);
  expect(task('player.getItemInMainHand', { uuid }).meta.damage ?? 0).toBe(0);
});
