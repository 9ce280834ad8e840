import { expect, test } from 'vitest';
import { fakeRealm } from './realm.testkit.ts';

test('importing sends and registers nothing', async () => {
  const { api, tasks, others, callbacks } = await fakeRealm();
  expect([tasks, others, callbacks.size, globalThis.__yeowLoadCbs]).toEqual([[], [], 0, undefined]);
  const { Yeow, default: byDefault, ...named } = api;
  expect({ ...Yeow }).toEqual(named);
  expect(byDefault).toBe(Yeow);
});

test('post takes a priority in either form, and leaves its parameters alone', async () => {
  const { api, tasks } = await fakeRealm({ 'world.getTime': 6000 });
  const params = Object.freeze({ world: 'world' });
  expect(await api.post('world.getTime', params, 'low')).toBe(6000);
  await api.post('world.getTime', params, { priority: 'high' });
  await api.post('server.getMotd');
  expect(tasks.map(({ priority }) => priority)).toEqual(['low', 'high', undefined]);
});

test('a failed task rejects with a TaskError', async () => {
  const { api, callbacks } = await fakeRealm();
  const error = await api.post('world.getTime').catch((thrown) => thrown);
  expect(error).toBeInstanceOf(api.TaskError);
  expect(error).toMatchObject({
    message: '[IllegalArgumentException] "world" is missing',
    reason: '"world" is missing',
    javaType: 'IllegalArgumentException',
    taskType: 'world.getTime',
  });
  expect(callbacks.size).toBe(0);
});

test('a frame that is refused at once rejects, and its callback is released', async () => {
  const { api, callbacks } = await fakeRealm();
  await expect(api.post('world.setTime', { world: 'world', value: 1n })).rejects.toThrow(/^Do not know.*BigInt/);
  expect(callbacks.size).toBe(0);
});

test('a result that arrives as undefined is null', async () => {
  const { api } = await fakeRealm({ 'player.get': undefined });
  expect(await api.Player.get('Nobody')).toBeNull();
});

test('a batch is one frame whose tasks fail alone and inherit its priority', async () => {
  const { api, tasks } = await fakeRealm({ 'server.getMaxPlayers': 20 });
  const batch = [{ type: 'no.such' }, { type: 'server.getMaxPlayers', priority: 'high' }];
  const results = await api.postBatch(batch, { priority: 'low' });
  expect(results).toMatchObject([{ err: 'Unknown: no.such' }, 20]);
  expect(results.map(api.isFailure)).toEqual([true, false]);
  expect(tasks).toEqual([{ task: 'batch', tasks: [{ type: 'no.such', priority: 'low' }, batch[1]] }]);
});
