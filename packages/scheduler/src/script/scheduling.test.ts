import { expect, test } from 'vitest';
import { scriptsWithFakeClock, times } from './script.testkit.ts';
import { WorkRefused } from './script-run.ts';

test('a phase goes: lifecycle, job steps, continuations, tasks, after events', () => {
  const { script, tick, publish } = scriptsWithFakeClock();
  const a = script();
  a.on('x', 'event');
  publish('x');
  a.run('task');
  a.wait('continuation', 1);
  a.job('step', 1);
  void script('b').load('load');
  expect(tick()).toBe('load step continuation task event');
});

test('within a stage, runs take their turns in the order that their work became ready', () => {
  const { script, tick } = scriptsWithFakeClock();
  const [a, b] = [script('a'), script('b')];
  b.run('b1');
  a.run('a1');
  b.run('b2');
  expect(tick()).toBe('b1 a1 b2');
});

test('continuations are checked after each task, and after each whole group of events', () => {
  const { script, tick, publish } = scriptsWithFakeClock();
  const a = script();
  const does = () => void a.port.settle(a.expect('c'), '');
  for (const name of ['t1', 't2']) a.run(name, { does });
  for (const type of ['x', 'y']) a.on(type, type, { does });
  for (const type of ['x', 'y', 'x']) publish(type);
  expect(tick()).toBe('t1 c t2 c x x c c y c');
});

test('each job has one step in a pass, and passes repeat', () => {
  const { script, tick, publish } = scriptsWithFakeClock();
  const a = script();
  a.job('j', 3, { does: () => publish('x') });
  script('b').job('k', 2);
  a.run('t');
  a.on('x', 'x');
  expect(tick()).toBe('j k t x j k x j x');
});

test('run is for the nearest open phase, but from a task for the next tick', () => {
  const { script, ticks, publish } = scriptsWithFakeClock();
  const a = script();
  const runs = (name) => ({ does: () => a.run(name) });
  a.job('j', 1, runs('ofJob'));
  a.wait('c', 1, runs('ofContinuation'));
  a.run('t', runs('ofTask'));
  a.on('x', 'x', runs('ofEvent'));
  publish('x');
  a.port.enterBefore(a.before('before', runs('ofBefore')), '');
  expect(ticks(2)).toEqual(['before j c t ofBefore ofJob ofContinuation x ofEvent', 'ofTask']);
});

test('a timeout runs once after its delay, and with 0 in this very tick, even from a task', () => {
  const { script, ticks } = scriptsWithFakeClock();
  const a = script();
  a.timeout('t', 2, { does: () => a.timeout('zero', 0) });
  a.timeout('fraction', 2.5);
  a.timeout('negative', -1);
  a.timeout('never', Number.POSITIVE_INFINITY);
  expect(ticks(4)).toEqual(['negative', 't zero', 'fraction', '']);
});

test('timers of one tick fire in the order of their registration', () => {
  const { script, ticks } = scriptsWithFakeClock();
  const a = script();
  a.interval('i', 0);
  a.timeout('t', 2);
  expect(ticks(2)).toEqual(['i', 'i t']);
});

test('a delay names the earliest tick', () => {
  const { script, tick } = scriptsWithFakeClock();
  script().wait('w', 2);
  expect([tick(), tick(45), tick()]).toEqual(['', '', 'w']);
});

test('an interval point is skipped, and counted, while the previous call is queued', () => {
  const { script, ticks } = scriptsWithFakeClock();
  const a = script();
  a.interval('i', 2);
  expect([...ticks(6, 45), ...ticks(2)]).toEqual(['', '', '', '', '', '', 'i', 'i']);
  expect(a.stats()).toMatchObject({ intervalSkips: 2, intervals: [{ periodTicks: 2, skips: 2 }] });
});

test('clear removes a call or a step that is queued but not started', () => {
  const { script, ticks } = scriptsWithFakeClock();
  const a = script();
  a.run('clears', { does: () => ids.forEach((id) => void a.port.clear(id)) });
  const ids = [a.job('j', 9), a.run('t'), a.interval('i', 1), a.timeout('later', 2)];
  expect([...ticks(2), a.stats().slots]).toEqual(['j clears', '', 0]);
});

test('a result that is forgotten frees its slot, and its continuation does not run, even if it is queued', () => {
  const { script, ticks } = scriptsWithFakeClock();
  const a = script();
  a.wait('first', 1, { does: () => a.port.forget(queued) });
  const queued = a.wait('queued', 1);
  a.port.forget(a.wait('later', 2));
  expect([...ticks(3).filter(Boolean), a.stats().slots]).toEqual(['first', 0]);
});

test('a started call finishes, no later point or step comes, and async work that it began goes on', () => {
  const { script, ticks } = scriptsWithFakeClock();
  const a = script();
  const clearsItself = ({ id }) => {
    a.port.clear(a.wait('detached', 2));
    a.port.clear(id);
  };
  a.job('j', 9, { does: clearsItself });
  a.interval('i', 1, { does: clearsItself });
  expect(ticks(4)).toEqual(['j i', '', 'detached detached', '']);
});

test('a throw costs that call only, and ends a job', () => {
  const { script, ticks } = scriptsWithFakeClock();
  const a = script();
  a.interval('i', 1, { does: () => 'threw' });
  a.job('j', 9, { does: () => 'threw' });
  expect([...ticks(2), a.stats().throws]).toEqual(['j i', 'i', 3]);
});

test('work that makes itself again holds neither the tick nor the other stages', () => {
  const { script, ticks, publish } = scriptsWithFakeClock({ maxGuestEntriesPerTick: 7 });
  const a = script();
  const timeout = () => a.timeout('t', 0, { does: timeout });
  timeout();
  a.job('j', Number.POSITIVE_INFINITY);
  a.on('x', 'x', { does: () => publish('x') });
  publish('x');
  expect(ticks(2)).toEqual(['j t x j t x j', 'j t x j t x j']);
});

test('nor does a chain of results that settle at once', () => {
  const { script, tick } = scriptsWithFakeClock({ maxGuestEntriesPerTick: 5 });
  const a = script();
  const chain = () => a.wait('c', 0, { does: chain });
  chain();
  a.run('t1');
  a.run('t2');
  expect(tick()).toBe('c t1 c t2 c');
});

test('a run has 512 slots, and all together 4,096', () => {
  const { script } = scriptsWithFakeClock();
  const full = times(8, (n) => script(`s${n}`));
  for (const each of full) times(512, () => each.timeout('t', 9));
  expect(() => full[0].wait('w', 1)).toThrow(/This script has too much work waiting.* 512 slots/);
  expect(() => script().run('t')).toThrow(/Scripts together have.* 4096 slots/);
  expect(() => script().expect('r')).toThrow(WorkRefused);
  expect(full[0].stats()).toMatchObject({ slots: 512, slotOverflows: 1 });
});

test('a waiting point or step takes a slot besides its registration', () => {
  const { script, tick } = scriptsWithFakeClock({ maxOrdinaryQueuePerScript: 4 });
  const a = script();
  a.job('j', 1);
  a.interval('i', 1);
  expect(() => a.job('k', 1)).toThrow(WorkRefused);
  tick(45);
  expect(() => a.run('t')).toThrow(WorkRefused);
  expect([tick(), a.stats().slots]).toEqual(['j i', 1]);
});

test('a callback that has started can use its own slot again', () => {
  const { script, ticks } = scriptsWithFakeClock({ maxOrdinaryQueuePerScript: 1 });
  const a = script();
  const again = () => a.timeout('t', 1, { does: again });
  again();
  expect(ticks(2)).toEqual(['t', 't']);
});

test('points take turns in the slots that are left, and are dropped, with a warning, when there is none', () => {
  const { script, ticks, warnings } = scriptsWithFakeClock({ maxOrdinaryQueuePerScript: 4 });
  const a = script();
  for (const name of 'ijk') a.interval(name, 1);
  expect(ticks(1)).toEqual(['i j k']);
  a.timeout('t', 2);
  expect([...ticks(3), a.stats().slotOverflows]).toEqual(['', 't', 'i j k', 6]);
  expect(warnings).toEqual([expect.stringContaining('every slot is taken')]);
});

test('units that follow each other in one run are one turn, and so are the steps of a lone job', () => {
  const { script, tick, turns, publish } = scriptsWithFakeClock();
  const a = script();
  times(500, () => a.interval('i', 2));
  a.job('j', 900);
  tick();
  a.on('x', 'x');
  times(20, () => publish('x'));
  tick();
  expect(turns).toEqual([900, 520]);
});

test('tasks that each raise an event are still handed over together', () => {
  const { script, ticks, turns, publish } = scriptsWithFakeClock();
  const a = script();
  times(100, () => a.interval('i', 1, { does: () => publish('x') }));
  a.on('x', 'x');
  ticks(2);
  expect(turns).toEqual([100, 100, 100, 100]);
});
