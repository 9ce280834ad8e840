import { expect, onTestFinished, test, vi } from 'vitest';
import { ALEX, fakeRealm } from '../realm.testkit.ts';

async function withStore(initial = {}) {
  const values = new Map(Object.entries(initial));
  const realm = await fakeRealm({
    'store.get': ({ key }) => values.get(key) ?? null,
    'store.set': ({ key, value }) => Boolean(values.set(key, value)),
    'store.transact'({ expect, write }) {
      if (expect.some(({ key, value }) => (values.get(key) ?? null) !== value)) return false;
      for (const { key, value } of write) value === null ? values.delete(key) : values.set(key, value);
      return true;
    },
  });
  return { ...realm, store: realm.api.store, stored: () => Object.fromEntries(values) };
}

test('1,000 transfers at once between three keys all finish, each in two attempts at most', async () => {
  const { store, stored } = await withStore({ 0: '0', 1: '0', 2: '0' });
  let attempts = 0;
  const transfer = (_, n) =>
    store.transaction(async (tx) => {
      attempts++;
      const [from, to] = [`${n % 3}`, `${(n + 1) % 3}`];
      tx.set(from, (await tx.get(from)) - n);
      tx.set(to, (await tx.get(to)) + n);
      return n;
    });
  expect(await Promise.all(Array.from({ length: 1000 }, transfer))).toEqual([...Array(1000).keys()]);
  expect(stored()).toEqual({ 0: '-333', 1: '666', 2: '-333' });
  expect(attempts).toBeLessThanOrEqual(2000);
});

test('a transaction sees its own writes, writes nothing if it throws, and cannot be used afterwards', async () => {
  const { store, stored } = await withStore({ a: '1' });
  let kept;
  const failing = store.transaction(async (tx) => {
    kept = tx;
    tx.delete('a');
    tx.set('b', [2]);
    throw new Error(JSON.stringify([await tx.get('a'), await tx.get('b')]));
  });
  await expect(failing).rejects.toThrow('[null,[2]]');
  expect(stored()).toEqual({ a: '1' });
  expect(() => kept.set('b', 1)).toThrow('after its transaction had ended');
});

test('an error that came of a stale read is not passed on', async () => {
  const { store } = await withStore({ funds: '0' });
  const paying = store.transaction(async (tx) => {
    if ((await tx.get('funds')) < 5) throw new Error('Too poor');
    return 'paid';
  });
  await store.set('funds', 5);
  expect(await paying).toBe('paid');
});

test('a transaction that spoils its own reads gives up, even from inside another', async () => {
  const { store, stored } = await withStore({ n: '0' });
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const spoiling = store.transaction(async (tx) => {
    const n = await tx.get('n');
    await store.transaction((inner) => inner.set('n', n + 1));
    tx.set('done', true);
  });
  await Promise.all([expect(spoiling).rejects.toThrow('what it read ("n") kept changing'), vi.runAllTimersAsync()]);
  expect(stored()).toEqual({ n: '100' });
});

test('what cannot come back as it went in is refused', async () => {
  const { store, tasks } = await withStore();
  await expect(store.set('a', undefined)).rejects.toThrow('The value for "a" is undefined');
  await expect(store.set('😀'.slice(1), 1)).rejects.toThrow('half of a surrogate pair');
  expect(tasks).toEqual([]);
  await expect(store.set('k'.repeat(513), 1)).rejects.toThrow('"key" must NOT have more than 512');
});

test('entries goes through every page', async () => {
  const page = (key, next) => ({ entries: [{ key, value: `["${key}"]` }], next });
  const { api } = await fakeRealm({ 'store.list': ({ after }) => (after ? page('b', null) : page('a', 'a')) });
  expect((await Array.fromAsync(api.store.entries())).map(({ value }) => value)).toEqual([['a'], ['b']]);
});

test('PDC is JSON unless raw, for a player, a position or a block', async () => {
  const values = { a: '{"b":1}', err: 'not JSON' };
  const { api, sent } = await fakeRealm({ 'pdc.get': ({ key }) => values[key] ?? null, 'pdc.getAll': values });
  const { uuid } = ALEX;
  expect(await api.pdcGet(uuid, 'a')).toEqual({ b: 1 });
  expect(await api.pdcGetBlockRaw('w', 1, 2, 3, 'a')).toBe('{"b":1}');
  expect(await new api.Player(uuid).getPdc('none')).toBe(null);
  expect(await api.pdcGetAll(uuid)).toEqual({ a: { b: 1 }, err: 'not JSON' });

  await api.pdcSetRaw(uuid, 'k', 'v', { priority: 'low' });
  await new api.Block('stone', {}, new api.Location(1, 2, 3, 0, 0, 'w')).setPdc('k', 'v');
  expect(sent('pdc.set')).toEqual([
    { task: 'pdc.set', uuid, key: 'k', value: 'v', priority: 'low' },
    { task: 'pdc.set', world: 'w', x: 1, y: 2, z: 3, key: 'k', value: '"v"' },
  ]);
  await expect(api.Block.of('stone').getPdc('k')).rejects.toThrow('no location with a world');
});
