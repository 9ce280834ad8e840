import { expect } from 'vitest';
import type { TaskCases } from '../task-driver.testkit.ts';

const timeSeen = (client) => Number(client.last('update_time').time);
const stateSeen = (client, reason) =>
  client.got('game_state_change').findLast((each) => each.reason === reason)?.gameMode;

export default {
  'world.getTime world.setTime'({ task, alex }) {
    task('world.setTime', { value: 30_000.9 });
    expect([task('world.getTime'), timeSeen(alex) % 24_000]).toEqual([6000, 6000]);
  },
  'world.getFullTime world.setFullTime'({ task, alex }) {
    task('world.setFullTime', { value: 50_000 });
    expect([task('world.getFullTime'), timeSeen(alex)]).toEqual([50_000, 50_000]);
  },
  'world.getStorm world.setStorm world.getThundering world.setThundering'({ task, alex }) {
    task('world.setStorm', { value: true });
    expect([task('world.getStorm'), task('world.getThundering')]).toEqual([true, false]);
    expect(stateSeen(alex, 'rain_level_change')).toBe(1);
    task('world.setThundering', { value: true });
    expect([task('world.getThundering'), stateSeen(alex, 'thunder_level_change')]).toEqual([true, 1]);
  },
  'world.getDifficulty world.setDifficulty'({ task, alex }) {
    task('world.setDifficulty', { value: 'HARD' });
    expect([task('world.getDifficulty'), alex.last('difficulty').difficulty]).toEqual(['hard', 'hard']);
  },
  'world.getSpawnLocation world.setSpawnLocation'({ task, alex }) {
    task('world.setSpawnLocation', { x: 3.9, y: -60, z: -4.9 });
    expect(task('world.getSpawnLocation')).toEqual({ x: 3, y: -60, z: -4, yaw: 0, pitch: 0 });
    expect(alex.last('spawn_position').globalPos.location).toEqual({ x: 3, y: -60, z: -4 });
  },
  'world.getGameRule world.setGameRule world.getGameRules'({ task, rule, alex }) {
    rule('do_immediate_respawn', 'true');
    rule('noSuchRule', 1);
    const rules = ['doImmediateRespawn', 'randomTickSpeed', 'noSuchRule'];
    expect(rules.map((name) => task('world.getGameRule', { rule: name }))).toEqual([true, 3, null]);
    expect(stateSeen(alex, 'immediate_respawn')).toBe(1);
    expect(task('world.getGameRules')).toEqual(expect.arrayContaining(['keepInventory', 'doDaylightCycle']));
  },
  'world.getBorder world.setBorderCenter world.setBorderSize world.setBorderWarning'({ task, alex }) {
    task('world.setBorderCenter', { x: 3, z: 4 });
    task('world.setBorderSize', { size: 100 });
    task('world.setBorderWarning', { distance: 9 });
    task('world.setBorderWarning', { time: 2 });
    const border = { centerX: 3, centerZ: 4, size: 100, warningDistance: 9, warningTime: 2 };
    expect(task('world.getBorder')).toMatchObject(border);
    const seen = { x: 3, z: 4, newDiameter: 100, warningBlocks: 9, warningTime: 40 };
    expect(alex.last('initialize_world_border')).toMatchObject(seen);
  },
  async 'world.setBorderMoving'({ task, tick, alex }) {
    task('world.setBorderMoving', { from: 100, to: 80, seconds: 1 });
    expect(alex.last('initialize_world_border')).toMatchObject({ oldDiameter: 100, newDiameter: 80, speed: 20 });
    await tick(10);
    expect(task('world.getBorder').size).toBeCloseTo(90);
  },
  async 'world.setBorderDamage'({ task, until, alex }) {
    task('world.setBorderCenter', { x: 13.5, z: 0.5 });
    task('world.setBorderSize', { size: 20 });
    task('world.setBorderDamage', { amount: 3 });
    task('world.setBorderDamage', { buffer: 0.5 });
    await until(() => alex.health() < 20, 25);
    // Three blocks outside, less the buffer, is 2.5 blocks.
    expect(20 - alex.health()).toBeGreaterThanOrEqual(6);
  },
} satisfies TaskCases;
