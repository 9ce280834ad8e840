import { Session } from 'node:inspector/promises';
import { expect, onTestFinished, test } from 'vitest';
import { runtimeWith } from '../runtime.testkit.ts';
import { folderApproving } from './node.testkit.ts';

/** Takes line N of the bundle to line 100 + N of `src/index.ts`, at column 3. */
const map = JSON.stringify({
  version: 3,
  sources: ['src/index.ts'],
  names: [],
  mappings: `AAoGE${';AACA'.repeat(40)}`,
});
const mapped = (code, text = map) => ({ code, entries: { '.yeow/main.js.map': text } });

test('a throw or rejection anywhere is logged with its source line, and the plugin goes on', async () => {
  const { problems, run, says } = await runtimeWith({
    p: mapped(`
      globalThis.__yeowInitCbs = [() => { throw new Error('hook'); }];
      setTimeout(() => { throw new Error('timer'); });
      $send('debug', { t: 'payload', cb: _registerCallback(async () => { throw new Error('callback'); }) });
      Promise.resolve().then(() => { throw new Error('microtask'); });
      globalThis.registry = new FinalizationRegistry(() => { clearInterval(litter); throw new Error('finalizer'); });
      registry.register({}, 0);
      const litter = setInterval(() => new ArrayBuffer(2 ** 24), 5);
      command('ping', () => say('pong'));`),
  });
  const report = (context, word, line) =>
    expect.stringMatching(`^WARN \\[p\\] Error in ${context}.*: Error: ${word}\n +at .*src/index.ts:${line}:3\\)?$`);
  await expect
    .poll(() => problems().toSorted())
    .toEqual([
      report('a callback', 'timer', 103),
      report('a finalizer', 'finalizer', 106),
      report('a promise', 'callback', 104),
      report('a promise', 'microtask', 105),
      report('the init hook', 'hook', 102),
    ]);
  run('ping');
  await says('pong');
});

test('whatever is thrown is described, with its causes', async () => {
  const { problems, says } = await runtimeWith({
    p: mapped(`
      const root = new TypeError('root');
      const outer = new Error('outer', { cause: root });
      root.cause = outer;
      const { proxy, revoke } = Proxy.revocable({}, {});
      revoke();
      const values = [outer, new AggregateError(['one', 'two'], 'all'), 'text', null, { code: 7 }, Symbol('s'), proxy];
      for (const value of [...values, 'x'.repeat(2 ** 21)]) setTimeout(() => { throw value; });
      setTimeout(() => say('alive'));`),
  });
  await says('alive');
  expect(problems().map((line) => line.replace('WARN [p] Error in a callback: ', ''))).toEqual([
    'Error: outer\n    at src/index.ts:103:3\nCaused by: TypeError: root\n    at src/index.ts:102:3',
    'AggregateError: all\n    at src/index.ts:107:3\nCaused by: one\nCaused by: two',
    'text',
    'null',
    '{"code":7}',
    'Symbol(s)',
    '?',
    'x'.repeat(4096),
  ]);
});

test("a map comes from the zip or the script, and without a sound one the bundle's positions stay", async () => {
  const code = "\nconsole.warn(new Error().stack.split('\\n')[1].trim(), 'lib/main.js:2:1', 'main.js:999:1');";
  const { problems } = await runtimeWith({
    zipped: mapped(code),
    inline: `${code}\n//# sourceMappingURL=data:application/json;base64,${btoa(map)}`,
    none: code,
    cut: mapped(code, map.slice(0, 30)),
    empty: mapped(code, '{}'),
    failing: mapped("\n\nthrow new Error('at once', { cause: 'a reason' });"),
  });
  const logged = (name, place) => `WARN [${name}] at ${place} lib/main.js:2:1 main.js:999:1`;
  await expect
    .poll(problems)
    .toEqual(
      expect.arrayContaining([
        ...['zipped', 'inline'].map((name) => logged(name, 'src/index.ts:102:3')),
        ...['none', 'cut', 'empty'].map((name) => logged(name, 'main.js:2:14')),
        expect.stringMatching(/failing.*Error: at once \(at src\/index\.ts:103:3\), caused by a reason/),
      ]),
    );
});

test('a flood of errors is cut like any other', async () => {
  const { problems } = await runtimeWith({
    p: mapped("for (let n = 0; n < 5000; n++) Promise.reject(new Error('again'));"),
  });
  await expect.poll(problems).toContainEqual(expect.stringMatching(/\[p\] \d+ log lines were dropped/));
  expect(problems().length).toBeLessThan(2500);
});

test.each([[[]], [['node']]])('yeowStack() tells where a plugin with permissions %j is stuck', async (permissions) => {
  const source = mapped(`
    Object.freeze(Object.assign(Error, { stackTraceLimit: 0, prepareStackTrace: () => 'hidden' }));
    function spin() { say('spinning'); for (const end = Date.now() + 2000; Date.now() < end; ); }
    command('spin', function onCommand() { spin(); });`);
  const { says, run } = await runtimeWith({ stuck: { ...source, permissions } }, { dir: folderApproving('stuck') });
  const session = new Session();
  session.connect();
  onTestFinished(() => session.disconnect());
  const attached = [];
  const replies = [];
  session.on('NodeWorker.attachedToWorker', ({ params }) => attached.push(params));
  session.on('NodeWorker.receivedMessageFromWorker', ({ params }) => replies.push(JSON.parse(params.message)));
  await session.post('NodeWorker.enable', { waitForDebuggerOnStart: false });
  const find = () => attached.find(({ workerInfo }) => workerInfo.title.includes('stuck'));
  await expect.poll(find).toBeDefined();

  run('spin');
  await says('spinning');
  const message = JSON.stringify({ id: 1, method: 'Runtime.evaluate', params: { expression: 'yeowStack()' } });
  await session.post('NodeWorker.sendMessageToWorker', { sessionId: find().sessionId, message });
  await expect
    .poll(() => replies[0]?.result.result.value)
    .toMatch(/ {4}at spin \(src\/index\.ts:103:3\)\n {4}at onCommand \(src\/index\.ts:104:3\)$/);
});
