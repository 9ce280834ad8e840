import { compileChecks, LateReply, TaskError } from '@yeow/catalogue';
import { memoryStorage, StorageError } from '@yeow/storage';
import { expect, test } from 'vitest';
import { settle, startGame, uuidOf } from '../game.testkit.ts';

async function start(replaced = {}) {
  const storage = memoryStorage();
  const kit = await startGame({ storage });
  Object.assign(storage.database, replaced);
  const submit = (type, params = {}, caller = { name: 'Test' }) => {
    const problem = compileChecks().params[type](params);
    if (problem) throw new Error(problem);
    return kit.game.host.tasks[type](params, caller);
  };
  const call = async (...args) => {
    const reply = submit(...args);
    return reply instanceof LateReply ? reply.result : reply;
  };
  return { ...kit, submit, call };
}

const world = 'world';

test("PDC keys are lower-cased, and in the plugin's namespace unless they name one", async () => {
  const { call } = await start();
  const other = { name: 'My Plugin' };
  expect(await call('pdc.set', { world, key: 'A/b.c_d-9', value: '1' })).toBe(true);
  await call('pdc.set', { world, key: 'k', value: '' }, other);
  await call('pdc.set', { world, key: 'Tests:K', value: '3' });
  expect(await call('pdc.keys', { world })).toEqual(['my plugin:k', 'test:a/b.c_d-9', 'tests:k']);
  expect(await call('pdc.getAll', { world })).toEqual({ 'a/b.c_d-9': '1' });
  expect(await call('pdc.get', { world, key: 'test:a/B.c_d-9' }, other)).toBe('1');
  expect(await call('pdc.has', { world, key: 'my plugin:k' }, other)).toBe(true);
  expect(await call('pdc.has', { world, key: 'k' })).toBe(false);
  expect(await call('pdc.remove', { world, key: 'absent' })).toBe(true);
  await call('pdc.remove', { world, key: 'tests:k' });
  expect(await call('pdc.get', { world, key: 'tests:k' })).toBe(null);
});

test('each position, the world and each player who has joined hold their own PDC', async () => {
  const { call, join } = await start();
  join('Alex');
  join('Sam').does.leave();
  await settle();
  const holders = [
    { world },
    { world, x: 0, y: 0, z: 0 },
    { world, x: 1, y: 0, z: 0 },
    { uuid: uuidOf('Alex'), world },
    { uuid: uuidOf('Sam') },
  ];
  for (const [n, holder] of holders.entries()) await call('pdc.set', { ...holder, key: 'k', value: `${n}` });
  const read = (holder) => call('pdc.get', { ...holder, key: 'k' });
  expect(await Promise.all(holders.map(read))).toEqual(['0', '1', '2', '3', '4']);
  expect(await read({ uuid: null, world: 'WORLD', x: -0.5, y: 0.9, z: 0 })).toBe('1');
  expect(await read({ uuid: uuidOf('Sam').toUpperCase() })).toBe('4');
});

test('a bad PDC key or holder gives null, false or nothing', async () => {
  const { call } = await start();
  const all = (names, params) => Promise.all(names.map((name) => call(`pdc.${name}`, { value: 'v', ...params })));
  const holders = [{}, { uuid: uuidOf('Stranger') }, { uuid: 7 }, { world: 'nowhere' }, { world, x: 'a', y: 0, z: 0 }];
  const keys = ['', 'a b', 'é', ':a', 'a:', 'a:b:c', 'a/b:c', 'a\n', 7, null, undefined, 'k'.repeat(40_000)];
  for (const params of [
    ...holders.map((holder) => ({ ...holder, key: 'k' })),
    ...keys.map((key) => ({ world, key })),
  ]) {
    expect(await all(['set', 'get', 'has', 'remove'], params)).toEqual([false, null, false, false]);
  }
  for (const holder of [...holders, { world }]) expect(await all(['keys', 'getAll'], holder)).toEqual([[], {}]);
});

test("a store pages both ways, compares before it writes, and is shared only with the plugin's workers", async () => {
  const { call } = await start();
  for (const key of ['a/1', 'a/2', 'a/3', 'a/4', 'b']) await call('store.set', { key, value: key });
  await call('store.delete', { key: 'a/2' });
  const page = async (range) => {
    const { entries, next } = await call('store.list', { prefix: 'a/', limit: 2, ...range });
    return [...entries.map(({ key }) => key), next];
  };
  expect(await page({})).toEqual(['a/1', 'a/3', 'a/3']);
  expect(await page({ after: 'a/1' })).toEqual(['a/3', 'a/4', null]);
  expect(await page({ descending: true, after: 'a/4' })).toEqual(['a/3', 'a/1', null]);

  const write = [{ key: 'b', value: 'new' }];
  expect(await call('store.transact', { expect: [{ key: 'b', value: null }], write })).toBe(false);
  expect(await call('store.transact', { expect: [{ key: 'b', value: 'b' }], write })).toBe(true);
  expect(await call('store.get', { key: 'b' }, { name: 'test.job', plugin: 'test' })).toBe('new');
  expect(await call('store.get', { key: 'b' }, { name: 'test.job' })).toBe(null);
});

test('a flood of reads holds its own lane only, and a refused write says why', async () => {
  const answer = Promise.withResolvers();
  const { submit, call } = await start({
    readStore: () => answer.promise,
    writeStore: () => Promise.reject(new StorageError('No room.')),
  });
  const read = (name) => submit('store.get', { key: 'k' }, { name });
  const flood = Array.from({ length: 64 }, () => read('flood'));
  expect(flood.findIndex((reply) => reply instanceof Promise)).toBe(63);
  expect(read('other')).toBeInstanceOf(LateReply);
  answer.resolve(null);
  await settle();
  expect(read('flood')).toBeInstanceOf(LateReply);
  await expect(call('store.set', { key: 'k', value: '' })).rejects.toEqual(
    new TaskError('No room.', 'IllegalStateException'),
  );
});

test('offline players are found as they left, and online ones as they are', async () => {
  const { call, join } = await start();
  const [alex, sam] = [join('Alex'), join('Sam')];
  alex.walk(1.5);
  sam.walk(2.5);
  sam.does.leave();
  await settle();
  const get = (identifier) => call('offlinePlayer.get', { identifier });
  expect(await get('alex')).toMatchObject({ name: 'Alex', isOnline: true, location: { x: 1.5 } });
  const gone = await get('SAM');
  expect(gone).toMatchObject({ uuid: sam.uuid, isOnline: false, gamemode: 'creative', location: { x: 2.5, world } });
  expect(gone.firstSeenMs).toBeLessThanOrEqual(gone.lastSeenMs);
  expect(await get(sam.uuid.toUpperCase())).toEqual(gone);
  expect(await get('Al')).toBe(null);

  const first = await call('offlinePlayer.list', { limit: 1 });
  const second = await call('offlinePlayer.list', { limit: 1, after: first.next });
  const listed = [...first.players, ...second.players].map(({ name, location }) => `${name} ${location.x}`);
  expect(listed.sort()).toEqual(['Alex 1.5', 'Sam 2.5']);
  expect(second.next).toBe(null);
});
