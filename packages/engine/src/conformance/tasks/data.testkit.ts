import { expect } from 'vitest';
import { SPOT } from '../scene.testkit.ts';
import type { TaskCases } from '../task-driver.testkit.ts';

export default {
  async 'pdc.get pdc.set pdc.has pdc.remove pdc.keys pdc.getAll'({ task, spawn, alex }) {
    const holders = [{ uuid: alex.uuid }, { uuid: spawn('pig') }, { world: 'world', ...SPOT }, { world: 'world' }];
    for (const holder of holders) {
      const coins = { ...holder, key: 'Coins' };
      const read = async () => [
        await task('pdc.get', coins),
        await task('pdc.has', coins),
        await task('pdc.getAll', holder),
      ];
      expect(await task('pdc.set', { ...coins, value: '5' })).toBe(true);
      await task('pdc.set', { ...holder, key: 'other:rank', value: 'gold' });
      expect(await read()).toEqual(['5', true, { coins: '5' }]);
      expect((await task('pdc.keys', holder)).sort()).toEqual(['other:rank', 'suite:coins']);
      expect([await task('pdc.remove', coins), await read()]).toEqual([true, [null, false, {}]]);
    }
    expect(await task('pdc.set', { world: 'world', key: 'no spaces', value: '' })).toBe(false);
  },
  async 'store.get store.set store.delete store.list'({ task }) {
    for (const key of ['a', 'b']) await task('store.set', { key, value: key.toUpperCase() });
    await task('store.delete', { key: 'a' });
    expect(await task('store.get', { key: 'b' })).toBe('B');
    expect(await task('store.list')).toEqual({ entries: [{ key: 'b', value: 'B' }], next: null });
  },
  async 'store.transact'({ task }) {
    const claim = (value) =>
      task('store.transact', { expect: [{ key: 'plot', value: null }], write: [{ key: 'plot', value }] });
    expect([await claim('Alex'), await claim('Sam')]).toEqual([true, false]);
    expect(await task('store.get', { key: 'plot' })).toBe('Alex');
  },
  async 'offlinePlayer.get offlinePlayer.list'({ task, tick, sam }) {
    sam.does.leave();
    await tick();
    const known = { uuid: sam.uuid, name: 'Sam', isOnline: false, location: { x: 2.5 } };
    expect(await task('offlinePlayer.get', { identifier: 'sam' })).toMatchObject(known);
    expect(await task('offlinePlayer.list')).toMatchObject({ players: [known], next: null });
  },
} satisfies TaskCases;
