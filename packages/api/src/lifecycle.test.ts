import { expect, test } from 'vitest';
import { fakeRealm } from './realm.testkit.ts';

test.each(['Init', 'Load', 'Unload'])('on%s hooks are kept in order where the sandbox looks', async (stage) => {
  const { api } = await fakeRealm();
  const hooks = [() => 1, () => 2];
  for (const hook of hooks) api[`on${stage}`](hook);
  expect(globalThis[`__yeow${stage}Cbs`]).toEqual(hooks);
});
