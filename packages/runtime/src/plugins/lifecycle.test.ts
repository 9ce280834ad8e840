import { expect, test } from 'vitest';
import { runtimeWith } from '../runtime.testkit.ts';

test('init comes before any message, and load after every plugin has started', async () => {
  const source = (name) => `
    setTime(post, 1).then(() => globalThis.initialised || say('too early'));
    globalThis.__yeowInitCbs = [() => __yeowInitCbs.push(() => { globalThis.initialised = true; command('${name}', say); })];
    globalThis.__yeowLoadCbs = [async () => { await sleep(20); setTime(post, '${name}'.length); }];`;
  const { said, commands, effects } = await runtimeWith({ aa: source('aa'), bbb: source('bbb') });
  expect([...commands.keys()]).toEqual(['aa', 'bbb']);
  expect(effects.toSorted()).toEqual([1, 1, 2, 3]);
  expect(said).toEqual([]);
});

test.each([
  [`command('gone', say); on('playerChat', say);\n  null.oops;`, /TypeError: Cannot read .* \(at main\.js:2:8\)$/],
  ['\n\nlet let;', /SyntaxError: .* \(at main\.js:3\)$/],
  [`throw 'a string';`, /: a string$/],
  ['throw new Proxy({}, { get() { throw 1; } });', /: \?$/],
])('a script that fails gets one message, leaves nothing behind, and the others run: %s', async (code, cause) => {
  const { problems, runtime, commands, listeners } = await runtimeWith({ bad: code, good: `command('ok', say);` });
  expect(problems()).toEqual([expect.stringMatching(/^ERROR plugins\/bad\.yeow\.zip: bad was not loaded: /)]);
  expect(problems()[0]).toMatch(cause);
  expect(runtime.plugins.map(({ state }) => state)).toEqual(['failed', 'running']);
  expect([...commands.keys(), ...listeners.keys()]).toEqual(['ok']);
});

test('a script that never ends is stopped, and the others run', async () => {
  const { problems, commands } = await runtimeWith({ bad: 'for (;;);', good: `command('ok', say);` });
  expect(problems()).toEqual([expect.stringContaining('its main.js was still running after 10 s')]);
  expect([...commands.keys()]).toEqual(['ok']);
});

test('a hook that throws or rejects is reported with the file, and the next one runs', async () => {
  const { problems, said } = await runtimeWith({
    p: `globalThis.__yeowLoadCbs = [() => null.oops, async () => { throw new Error('late'); }, () => say('ran')];`,
  });
  expect(said).toEqual(['ran']);
  await expect
    .poll(problems)
    .toEqual([
      expect.stringMatching(
        /^WARN \[p\] Error in the load hook of plugins\/p\.yeow\.zip: TypeError.*\n +at .*main\.js:1:\d+\)?$/,
      ),
      expect.stringContaining('Error: late'),
    ]);
});

test('names are unique in any letter case', async () => {
  const { problems, runtime } = await runtimeWith({ homes: '', HOMES: '' });
  expect(runtime.plugins.length).toBe(1);
  expect(problems()).toEqual([
    expect.stringMatching(/HOMES\.yeow\.zip: not loaded, because plugins\/homes\.yeow\.zip/),
  ]);
});

test('unloading waits for the hooks and their tasks, sync or not, and fails what comes later', async () => {
  const { runtime, effects, said, commands, listeners } = await runtimeWith({
    p: `
      command('c', say); on('playerChat', say);
      (async () => { for (let r; ; ) if ((r = await post('world.getHighestBlockY', { world: 'w', x: 0, z: 0 }, 'low')).err) return say(r.err); })();
      globalThis.__yeowUnloadCbs = [async () => {
        setTime(call, 1); await sleep(50); command('again', say);
        post('world.getHighestBlockY', { world: 'w', x: 0, z: 0 }); setTime(post, 2);
      }];`,
  });
  await runtime.stop();
  expect(effects).toEqual([1, 2]);
  expect(said).toEqual(['plugin unloaded']);
  expect([commands.size, listeners.size, runtime.plugins[0].state]).toEqual([0, 0, 'stopped']);
});

test('an unload hook that never returns is cut off', async () => {
  const { runtime, problems } = await runtimeWith({ p: 'globalThis.__yeowUnloadCbs = [() => { for (;;); }];' });
  await runtime.stop();
  expect(problems()).toEqual(['WARN [p] had not finished unloading after 5 s, and was stopped.']);
});
