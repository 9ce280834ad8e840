import { expect, test } from 'vitest';
import { allow, refuse, settle, startStage } from './stage.testkit.ts';

test('a phase runs job steps, continuations, tasks and then after events', async () => {
  const { load, tick, printed } = await startStage();
  await load(
    'order',
    `system.afterEvents.scriptEventReceive.subscribe(() => console.log('event'));
     system.runTimeout(() => {
       system.sendScriptEvent('a:b', '');
       system.runTimeout(() => console.log('task'), 0);
       system.waitTicks(0).then(() => console.log('continuation after a task'));
     }, 1);
     system.sendScriptEvent('a:b', '');
     system.run(() => console.log('task'));
     system.waitTicks(0).then(() => console.log('continuation'));
     system.runJob((function* () { console.log('job step'); })());`,
  );
  await tick(3);
  expect(printed('order')).toEqual([
    ...['job step', 'continuation', 'task', 'event'],
    ...['continuation after a task', 'event', 'task'],
  ]);
});

test('each way to schedule names its tick', async () => {
  const { run } = await startStage();
  const seen = await run(async ({ system }) => {
    const start = system.currentTick;
    const seen = [];
    const note = (what) => () => seen.push(`${what} ${system.currentTick - start}`);
    system.run(() => {
      note('run')();
      system.run(note('run from a task'));
      system.runTimeout(note('timeout 0'), 0);
    });
    system.runTimeout(note('timeout 3'), 3);
    const interval = system.runInterval(note('interval'), 2);
    system.clearRun(system.runTimeout(note('cleared'), 1));
    await system.waitTicks(5);
    note('waited')();
    system.clearRun(interval);
    await system.waitTicks(3);
    return seen;
  });
  expect(seen).toEqual([
    'run 0',
    'timeout 0 0',
    'run from a task 1',
    'interval 2',
    'timeout 3 3',
    'interval 4',
    'waited 5',
  ]);
});

test('a unit that is cleared or unsubscribed in the middle of a turn does not start', async () => {
  const { run } = await startStage();
  const seen = await run(async ({ system }) => {
    const seen = [];
    const ids = [1, 2, 3].map((n) => system.run(() => seen.push(n) && n === 1 && system.clearRun(ids[1])));
    const job = system.runJob(
      (function* () {
        for (let step = 0; ; step++) {
          seen.push(`step ${step}`);
          if (step === 2) system.clearJob(job);
          yield;
        }
      })(),
    );
    const signal = system.afterEvents.scriptEventReceive;
    const once = signal.subscribe(({ message }) => seen.push(message) && signal.unsubscribe(once));
    for (const message of ['first', 'second']) system.sendScriptEvent('a:b', message);
    await system.waitTicks(2);
    return seen.sort();
  });
  expect(seen).toEqual([1, 3, 'first', 'step 0', 'step 1', 'step 2']);
});

test('work past the slots, or with a wrong argument, is refused at the call', async () => {
  const { run } = await startStage();
  const errors = await run(({ system }) => {
    const ids = [];
    const attempts = [
      () => system.run('x'),
      () => system.runTimeout(() => {}, -1),
      () => system.runJob(function* () {}),
      () => {
        for (;;) ids.push(system.runTimeout(() => {}, 100));
      },
    ];
    const errors = attempts.map((attempt) => {
      try {
        return attempt();
      } catch (error) {
        return `${error}`;
      }
    });
    return [...errors, ids.length];
  });
  expect(errors).toEqual([
    'TypeError: System.run: callback must be a function, not "x".',
    'ArgumentOutOfBoundsError: tickDelay must be from 0 to 4294967295, not -1.',
    'TypeError: System.runJob: generator must be what a generator function returns, not a function.',
    expect.stringMatching(/^LimitError: .*512 slots/),
    512,
  ]);
});

test('an unload runs scriptUnload, which may change the world, and then fails each result once', async () => {
  const { load, unload, tick, printed, blockAt } = await startStage();
  await load(
    'leaver',
    `system.waitTicks(1e6).then(() => console.log('resolved'), (error) => console.log(error.name));
     (async () => { for (;;) await system.waitTicks(1e6); })();
     system.beforeEvents.scriptUnload.subscribe(() => {
       world.getDimension('overworld').setBlockType({ x: 0, y: -60, z: 0 }, 'stone');
       console.log('unload');
     });`,
  );
  await unload('leaver');
  await tick(3);
  expect(printed('leaver')).toEqual(['unload', 'ScriptUnloadedError']);
  expect(blockAt(0, -60, 0)).toBe('stone');
});

test('an occurrence reaches subscribers in the order of subscription, across runs', async () => {
  const { load, tick, task, logged } = await startStage();
  const source = `system.afterEvents.scriptEventReceive.subscribe(({ message }) => console.log(message));`;
  await load('b', source);
  await load('a', source);
  logged.info.length = 0;
  for (const message of ['1', '2']) task('server.sendScriptEvent', { id: 'x:y', message });
  await tick();
  expect(logged.info).toEqual(['[b] 1', '[a] 1', '[b] 2', '[a] 2']);
});

test("a script's cancel, another listener's cancel and the after event agree", async () => {
  const { load, tick, join, listen, printed } = await startStage();
  const plugin = listen('playerChat', ({ message }, soFar) => (message === 'spam' ? refuse() : soFar));
  await load(
    'filter',
    `world.beforeEvents.chatSend.subscribe((event) => {
       if (event.message === 'rude') event.cancel = true;
       if (event.message === 'teh') event.message = 'the';
       Promise.resolve().then(() => { event.cancel = true; });
     });
     world.afterEvents.chatSend.subscribe(({ message }) => console.log(message));`,
  );
  const ann = join('Ann');
  for (const line of ['rude', 'spam', 'teh']) ann.does.chat(line);
  await settle();
  await tick();
  expect(plugin.outcomes).toEqual([refuse(), refuse(), allow({ message: 'the' })]);
  expect(ann.lines().filter((line) => line.startsWith('<'))).toEqual(['<Ann> the']);
  expect(printed('filter')).toEqual(['the']);
});
