import { toLegacy } from '@yeow/game';
import { expect } from 'vitest';
import { playWith } from '../../../../game/src/game.testkit.ts';
import { item } from '../scene.testkit.ts';
import type { TaskCases } from '../task-driver.testkit.ts';

export default {
  'server.broadcast'({ task, logged, alex }) {
    task('server.broadcast', { message: '<green>Go' });
    expect([alex.lines().at(-1), logged.info.at(-1)]).toEqual(['§aGo', 'Go']);
  },
  'server.sendScriptEvent'({ task, game }) {
    const { heard } = playWith(game).listen('scriptEvent', (_, soFar) => soFar);
    task('server.sendScriptEvent', { id: 'arena:start' });
    expect(heard).toMatchObject([{ id: 'arena:start', message: '' }]);
  },
  'server.getMotd server.setMotd'({ task, game }) {
    task('server.setMotd', { motd: '<red>Full' });
    expect([task('server.getMotd'), toLegacy(game.status('127.0.0.1').motd)]).toEqual(['§cFull', '§cFull']);
  },
  'server.getVersion server.getTps server.getMaxPlayers'({ task }) {
    expect(task('server.getVersion')).toMatch(/^Yeow 1\.2\.3.*1\.21\.11/);
    expect([task('server.getTps'), task('server.getMaxPlayers')]).toEqual([{ tps1m: 20, tps5m: 19, tps15m: 18 }, 5]);
  },
  'server.getMaterials server.getItems server.getBlockProperties'({ task }) {
    const water = task('server.getMaterials').find(({ key }) => key === 'minecraft:water');
    expect(water).toEqual({ key: 'minecraft:water', isBlock: true, isItem: false });
    const items = task('server.getItems');
    expect([items.includes('minecraft:apple'), items.includes('minecraft:water')]).toEqual([true, false]);
    expect(task('server.getBlockProperties').axis).toEqual(['x', 'y', 'z']);
  },
  'server.getEntityTypes server.getPotionEffects'({ task }) {
    const zombie = task('server.getEntityTypes').find(({ key }) => key === 'minecraft:zombie');
    expect(zombie).toMatchObject({ isLiving: true, isMob: true, isHostile: true, isProjectile: false });
    expect(task('server.getPotionEffects')).toContain('minecraft:fire_resistance');
  },
  'material.isSolid material.isAir material.getMaxDurability material.describeBlock'({ task }) {
    const factsOf = (type) =>
      ['isSolid', 'isAir', 'getMaxDurability'].map((name) => task(`material.${name}`, { type }));
    expect(factsOf('stone')).toEqual([true, false, 0]);
    expect(factsOf('Cave Air')).toEqual([false, true, 0]);
    expect(factsOf('iron_sword')).toEqual([false, false, 250]);
    expect(() => factsOf('cheese')).toThrow('cheese');
    expect(task('material.describeBlock', { blockType: 'oak_log' })).toMatchObject({
      state: { axis: 'y' },
      isSolid: true,
    });
  },
  'item.describe item.getEnchantments'({ task }) {
    expect(task('item.describe', { item: { type: 'egg' } })).toMatchObject({ item: item('1 egg'), maxAmount: 16 });
    const sharpness = task('item.getEnchantments').find(({ key }) => key === 'minecraft:sharpness');
    expect(sharpness).toMatchObject({ maxLevel: 5, excludes: expect.arrayContaining(['minecraft:smite']) });
  },
  'command.dispatch'({ task }) {
    expect(['time set 500', 'nonesuch'].map((command) => task('command.dispatch', { command }))).toEqual([true, false]);
    expect(task('world.getTime')).toBe(500);
  },
  'command.run'({ task }) {
    expect(task('command.run', { command: 'time set 500' })).toEqual({
      successCount: 1,
      output: ['Set the time to 500'],
    });
    expect(task('world.getTime')).toBe(500);
  },
} satisfies TaskCases;
