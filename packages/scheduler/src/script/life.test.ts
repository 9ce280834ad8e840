import { expect, test } from 'vitest';
import { scriptsWithFakeClock, times } from './script.testkit.ts';
import { WorkRefused } from './script-run.ts';
import { Strikes } from './strikes.ts';

const interrupted = { does: () => 'interrupted' };

test('lifecycle work has a soft reserve, which is not taken from the budget', () => {
  const { script, ticks } = scriptsWithFakeClock();
  times(3, (n) => script(`s${n}`).load(`load${n}`, { costMs: 4 }));
  script().job('j', 8, { costMs: 7 });
  expect(ticks(2)).toEqual(['load0 load1 j j j j j', 'load2 j j j']);
});

test('the lifecycle queue is bounded in length and in entries a tick, but never refuses an unload', async () => {
  const { script, ticks } = scriptsWithFakeClock({ maxLifecycleQueue: 1, maxLifecycleEntriesPerTick: 2 });
  const [a, b] = [script('a'), script('b')];
  times(2, (n) => b.onUnload(`u${n}`));
  const loaded = a.load('load');
  await expect(script('c').load('refused')).rejects.toThrow(WorkRefused);
  const unloaded = b.port.unload('bye');
  expect([...ticks(2), await loaded, await unloaded]).toEqual(['load u0', 'u1', 'returned', undefined]);
});

test('a resting run keeps its work for later and leaves its time to others, but takes before handlers', () => {
  const { script, ticks } = scriptsWithFakeClock();
  const [a, b] = [script('a'), script('b')];
  a.run('task');
  b.job('j', 5, { costMs: 7 });
  a.guest.isResting = true;
  a.port.enterBefore(a.before('before'), '');
  expect(ticks(2)).toEqual(['before j j j j j', '']);
  a.guest.isResting = false;
  expect(ticks(1)).toEqual(['task']);
});

test('an unload ends ordinary work, runs the unload handlers, and fails each outstanding result once', async () => {
  const { script, ticks, publish, scheduler } = scriptsWithFakeClock();
  const a = script();
  a.interval('i', 1);
  a.job('j', 9);
  a.on('x', 'x');
  publish('x');
  a.wait('wait', 1);
  a.port.settle(a.expect('queued'), 'value');
  const open = a.expect('open');
  const before = a.before('before');
  a.onUnload('unload', { does: () => expect(() => a.run('t')).toThrow(WorkRefused) });
  const unloads = [a.port.unload('bye'), a.port.unload('again')];
  a.port.settle(open, 'late');
  expect(a.port.enterBefore(before, '')).toBeUndefined();
  expect(ticks(2)).toEqual(['unload wait!bye queued!bye open!bye', '']);
  await Promise.all(unloads);
  expect(Object.values(scheduler.diagnose().queues)).toEqual([0, 0, 0, 0]);
});

test('what a failed load has scheduled never runs', async () => {
  const { script, ticks } = scriptsWithFakeClock();
  const a = script();
  const loaded = a.load('load', {
    does() {
      a.run('task');
      return 'threw';
    },
  });
  expect([...ticks(2), await loaded]).toEqual(['load', '', 'threw']);
});

test('a result is settled once', () => {
  const { script, tick } = scriptsWithFakeClock();
  const a = script();
  const id = a.expect('r');
  for (const value of '12') a.port.settle(id, value);
  expect(tick()).toBe('r:1');
  a.port.settle(id, '3');
  expect(tick()).toBe('');
});

test('a continuation that unloads its own run is not failed as well', () => {
  const { script, ticks } = scriptsWithFakeClock();
  const a = script();
  a.wait('first', 1, { does: () => void a.port.unload('bye') });
  a.wait('second', 1);
  expect(ticks(2)).toEqual(['first', 'second!bye']);
});

test('a run with nothing to be told unloads without a tick, and a load that has not begun never does', async () => {
  const { script, tick } = scriptsWithFakeClock();
  const a = script();
  const loaded = a.load('load');
  await a.port.unload('bye');
  await expect(loaded).rejects.toThrow(WorkRefused);
  expect(tick()).toBe('');
});

test('an unload handler can remove a later one', () => {
  const { script, tick } = scriptsWithFakeClock();
  const a = script();
  a.onUnload('first', { does: () => a.port.unsubscribe(second) });
  const second = a.onUnload('second');
  void a.port.unload('bye');
  expect(tick()).toBe('first');
});

test('after three interruptions the rest of an unload is skipped, and each is a lifecycle failure', async () => {
  const { script, tick, warnings } = scriptsWithFakeClock();
  const a = script();
  a.onUnload('throws', { does: () => 'threw' });
  times(4, (n) => a.onUnload(`u${n}`, interrupted));
  const unloaded = a.port.unload('bye');
  expect([tick(), await unloaded]).toEqual(['throws u0 u1 u2', undefined]);
  expect(a.stats()).toMatchObject({ state: 'ended', lifecycleFailures: 4, watchdogInterruptions: 3 });
  expect(warnings).toEqual([expect.stringContaining('skipped')]);
});

test('a load that throws is a lifecycle failure, which stays visible', async () => {
  const { script, tick } = scriptsWithFakeClock();
  const a = script();
  const loaded = a.load('load', { does: () => 'threw' });
  tick();
  expect(await loaded).toBe('threw');
  await a.port.unload('failed');
  expect(a.stats()).toMatchObject({ state: 'ended', ending: 'load failed', lifecycleFailures: 1 });
});

test('three interruptions quarantine a run, and then only its unload is entered', () => {
  const { script, ticks } = scriptsWithFakeClock();
  const a = script();
  a.interval('loop', 1, interrupted);
  a.interval('fine', 1);
  a.expect('result');
  expect(ticks(4)).toEqual(['loop fine', 'loop fine', 'loop a quarantined', '']);
  void a.port.unload('quarantined');
  expect(ticks(1)).toEqual(['result!quarantined']);
  expect(a.stats()).toMatchObject({ state: 'ended', ending: 'quarantined', watchdogInterruptions: 3 });
});

test('an interruption counts for five minutes, also one of a before handler', () => {
  const { script, clock, log } = scriptsWithFakeClock();
  const a = script();
  const handler = a.before('b', interrupted);
  for (const waitMs of [0, 1, 299_999, 0]) {
    clock.advance(waitMs);
    a.port.enterBefore(handler, '');
  }
  expect(log.join(' ')).toBe('b b b b a quarantined');
});

test('a lost guest is never entered again, and its strike outlasts the run', () => {
  const { script, tick } = scriptsWithFakeClock();
  const strikes = new Strikes();
  const logs = times(3, () => {
    const a = script('a', strikes);
    a.run('hangs', { does: () => 'lost' });
    a.run('never');
    a.onUnload('never');
    return tick();
  });
  expect(logs).toEqual(['hangs', 'hangs', 'hangs a quarantined']);
});

test('abandon frees all at once, and settles a load and an unload that wait', async () => {
  const { script, tick, scheduler } = scriptsWithFakeClock();
  const [a, b] = [script('a'), script('b')];
  b.expect('r');
  const waits = [a.load('load'), b.port.unload('bye')];
  for (const { port } of [a, b, b]) port.abandon();
  expect([...(await Promise.all(waits)), tick()]).toEqual(['lost', undefined, '']);
  expect(Object.values(scheduler.diagnose().queues)).toEqual([0, 0, 0, 0]);
});

test('a guest that throws is lost, and the others go on in the next tick', () => {
  const { script, tick } = scriptsWithFakeClock();
  const a = script('a');
  a.run('a', { does: () => JSON.parse('') });
  script('b').run('b');
  expect(tick).toThrow(SyntaxError);
  expect([tick(), a.stats().ending]).toEqual(['a b', 'lost']);
});
