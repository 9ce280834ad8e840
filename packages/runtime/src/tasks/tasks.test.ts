import { expect, test } from 'vitest';
import { runtimeWith } from '../runtime.testkit.ts';

test('every form of frame is served, from the first line of the script', async () => {
  const { says } = await runtimeWith({
    p: `
      const tasks = [{ type: 'world.get', params: { name: 'w' } }, { type: 'nope' }, { type: 'world.get', params: { name: 'x' } }];
      const cb = () => _registerCallback(say);
      say($send('task', { type: 'world.get', params: { name: 'w' } }));
      say($send('task', 'world.get', { name: 'w' }));
      say($send('task', { tasks }));
      say([
        $send('task', { type: 'world.get', params: { name: 'w' }, cb: cb() }),
        $send('task', 'world.get', { name: 'x', cb: cb() }),
        $send('task', 'batch', { tasks, cb: cb() }),
      ]);`,
  });
  const batch = [{ name: 'w' }, { err: 'Unknown: nope', type: 'IllegalArgumentException', task: 'nope' }, null];
  await says({ name: 'w' }, { name: 'w' }, batch, [null, null, null], { name: 'w' }, null, batch);
});

test('an empty batch is answered', async () => {
  const { says } = await runtimeWith({
    p: `say($send('task', { tasks: [] })); $send('task', { tasks: [], cb: _registerCallback(say) });`,
  });
  await says([], []);
});

test('a failure is a value, and fails that call alone', async () => {
  const { says, problems } = await runtimeWith({
    p: `
      const cycle = {}; cycle.self = cycle;
      for (const [type, params] of [
        ['world.setTime', { world: 'w' }],
        ['world.setTime', { world: 'w', value: NaN }],
        ['world.setTime', cycle],
        ['player.isOp', { uuid: 'u' }],
        ['recipe.invent', {}],
        ['constructor', {}],
        ['event.complete', {}],
        ['player.isOnline', { uuid: 'u' }],
      ]) say(call(type, params).err);
      say(setTime(call, 1));`,
  });
  await says(
    'world.setTime: "value" is missing',
    'world.setTime: "value" must be a number, not null',
    expect.stringContaining('"self.self.self.self…" contains itself'),
    'Player not found',
    'Unknown: recipe.invent',
    'Unknown: constructor',
    'event.complete: "eventId" is missing',
    expect.stringContaining('player.isOnline met a bug in Yeow'),
    true,
  );
  expect(problems()).toEqual([expect.stringContaining('[p] player.isOnline met a bug in Yeow: TypeError')]);
});

test.each([true, false])('a flood keeps its order and is all answered (between ticks: %s)', async (betweenTicks) => {
  const { says, effects } = await runtimeWith(
    {
      p: `
        const results = Array.from({ length: 50000 }, (_, n) => setTime(post, n));
        say(call('world.getTime', { world: 'w' }));
        Promise.all(results).then((all) => say(all.every((result) => result === true)));`,
    },
    { betweenTicks },
  );
  await says(50_000, true);
  expect(effects.every((value, index) => value === index)).toBe(true);
});

test('a task that waits for a chunk is not passed, even by an event handler', async () => {
  const { run, raise, says, effects } = await runtimeWith({
    p: `
      on('playerChat', () => setTime(post, 2));
      command('go', () => {
        post('world.getHighestBlockY', { world: 'w', x: 0, z: 0 }).then(say);
        setTime(post, 1);
        say('sent');
      });`,
  });
  run('go');
  await says('sent');
  await raise('playerChat');
  await says('sent', 0);
  expect(effects).toEqual([1, 2]);
});

test('a plugin that spins holds up no other', async () => {
  const { run, says, runtime } = await runtimeWith({
    stuck: `command('spin', () => { say('spinning'); for (const end = Date.now() + 1500; Date.now() < end; ); say('done'); });`,
    other: `command('ask', async () => say(await setTime(post, 1)));`,
  });
  run('spin');
  await says('spinning');
  run('ask');
  await says('spinning', true, 'done');
  expect(runtime.plugins.map(({ state }) => state)).toEqual(['running', 'running']);
});

test('a recursion that overflows the stack while it sends loses no call that was accepted', async () => {
  const { run, says, problems } = await runtimeWith({
    p: `
      let open = 0;
      const send = (params) => {
        const cb = _registerCallback(() => void open--);
        if (!$send('task', { type: 'world.setTime', params, cb })) open++;
      };
      // On the way back from the overflow, each level sends a group, with a little more stack than the last.
      let level = 0;
      function dive() {
        try { dive(); } catch {}
        if (level++ < 300) for (let n = 0; n < 256; n++) send({ world: 'w', value: 1, ['k' + level]: n });
      }
      command('go', async () => {
        for (let n = 0; n < 1000; n++) send({ world: 'w', value: 0 });
        await setTime(post, 2);
        dive();
        await setTime(post, 2);
        say(open);
      });`,
  });
  run('go');
  await says(0);
  expect(problems()).toEqual([]);
});

test("a plugin's calls leave even if it always has another callback to run", async () => {
  const { says } = await runtimeWith({
    p: `
      const busy = () => { for (const end = Date.now() + 3; Date.now() < end; ); };
      const ids = Array.from({ length: 100 }, () => setInterval(busy, 1));
      setTimeout(async () => {
        setTime(post, 1);
        say(await setTime(post, 2));
        ids.forEach(clearInterval);
      }, 50);`,
  });
  await says(true);
});

test('an answer that nobody asked for waits its turn like any task', async () => {
  const { says } = await runtimeWith({
    p: `
      post('world.getHighestBlockY', { world: 'w', x: 0, z: 0 }).then(() => say('slow'));
      post('event.complete', { eventId: 'e0' }).then(say);
      post('command.tabComplete', { callbackId: 'cb_0' }).then(say);`,
  });
  await says('slow', true, true);
});
