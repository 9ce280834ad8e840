import { expect, test } from 'vitest';
import { scriptsWithFakeClock, times } from './script.testkit.ts';

const FOREVER = Number.POSITIVE_INFINITY;
const count = (log, name) => log.split(' ').filter((each) => each === name).length;

test.each([
  ['an idle tick has the most', [0], 35],
  ['the game is given headroom over its median', [20, 20, 0], 25],
  ['a tick slower than that counts as it is', [10, 10, 30], 19],
  ['one slow tick does not move the median', [0, 0, 39, 0], 35],
  ['the median is of the last ten', [...times(20, () => 0), ...times(6, () => 20)], 25],
  ['a busy tick has the least', [39], 15],
])('budget: %s', (_, elapsed, budgetMs) => {
  const { script, tick } = scriptsWithFakeClock();
  for (const elapsedMs of elapsed.slice(0, -1)) tick(elapsedMs);
  script().job('j', FOREVER, { costMs: 1 });
  expect(count(tick(elapsed.at(-1)), 'j')).toBe(budgetMs);
});

test('margin: a tick that starts late leaves that much more free, down to the least budget', () => {
  const { script, tick } = scriptsWithFakeClock();
  script().job('j', FOREVER, { costMs: 1 });
  expect([20, 90, 0].map((lateMs) => count(tick(0, { lateMs }), 'j'))).toEqual([29, 15, 35]);
});

test('margin: the longest recent time after a phase is left free, for 600 to 1,200 ticks', () => {
  const { script, tick, ticks } = scriptsWithFakeClock();
  tick(0, { flushMs: 20 });
  ticks(1198);
  script().job('j', FOREVER, { costMs: 1 });
  expect(ticks(3).map((log) => count(log, 'j'))).toEqual([29, 29, 35]);
});

test.each([
  ['a unit that was predicted to fit, and did not, adds to it', {}, [1, 55], 20],
  ['code that had never run does not', {}, [55], 0],
  ['nor does an overrun that no budget had room for', {}, [1, 71], 0],
  ['there is none without prediction', { predictDurations: false }, [1, 55], 0],
])('margin: %s', (_, settings, costsMs, marginMs) => {
  const { scheduler, script, ticks } = scriptsWithFakeClock(settings);
  const a = script();
  for (const costMs of costsMs) {
    a.run('t', { costMs });
    ticks(2);
  }
  expect(scheduler.diagnose().budget.marginMs).toBe(marginMs);
});

test('margin: an overdue unit that was known not to fit adds nothing', () => {
  const { scheduler, script, ticks } = scriptsWithFakeClock({ overdueAfterTicks: 2 });
  const a = script();
  a.run('t', { costMs: 30 });
  ticks(1);
  a.run('t', { costMs: 30 });
  expect(ticks(3, 35)).toEqual(['', '', 't']);
  expect(scheduler.diagnose().budget.marginMs).toBe(0);
});

test('at the emergency cut-off only lifecycle work starts', () => {
  const { script, tick } = scriptsWithFakeClock();
  script().run('t');
  void script('b').load('load');
  expect([tick(40), tick(39.9)]).toEqual(['load', 't']);
});

test('the deadline is soft: it decides only whether the next unit starts', () => {
  const { script, ticks } = scriptsWithFakeClock({ predictDurations: false });
  const a = script();
  times(3, () => a.run('t', { costMs: 30 }));
  expect(ticks(2)).toEqual(['t t', 't']);
});

test('overdue units go first, at most so many of a kind', () => {
  const { script, tick, ticks, publish } = scriptsWithFakeClock({ maxOverdueEntriesPerKindPerTick: 2 });
  const a = script();
  a.on('x', 'x');
  times(3, () => publish('x'));
  times(3, () => a.run('t'));
  tick(45);
  a.wait('young', 1);
  ticks(9, 45);
  a.job('j', 1);
  expect(tick()).toBe('x x t t j young t x');
});

test('the overdue lane is served only while budget remains', () => {
  const { script, tick, ticks } = scriptsWithFakeClock({ predictDurations: false });
  const a = script();
  times(8, () => a.run('t', { costMs: 10 }));
  ticks(10, 45);
  expect(tick()).toBe('t t');
});

test("a unit predicted not to fit waits, with its run's later units, and other runs go on", () => {
  const { script, ticks } = scriptsWithFakeClock();
  const [a, b] = [script('a'), script('b')];
  a.run('slow', { costMs: 20 });
  ticks(1);
  b.run('b1', { costMs: 16 });
  a.run('slow', { costMs: 20 });
  a.run('later');
  b.run('b2');
  expect(ticks(2)).toEqual(['b1 b2', 'slow later']);
});

test('a prediction made in this very turn counts', () => {
  const { script, ticks } = scriptsWithFakeClock();
  script().job('j', 4, { costMs: 12 });
  expect(ticks(2)).toEqual(['j j', 'j j']);
});

test('a continuation is predicted by the unit that asked for it', () => {
  const { script, tick } = scriptsWithFakeClock();
  const a = script();
  a.run('t', { costMs: 20, does: () => a.wait('c', 0) });
  expect([tick(), tick()]).toEqual(['t', 'c']);
});

test('an interval starts from the durations of its callback, and then has its own', () => {
  const { script, ticks } = scriptsWithFakeClock();
  const a = script();
  a.interval('f', 1);
  ticks(1);
  a.run('f', { costMs: 30 });
  expect(ticks(2)).toEqual(['f f', 'f']);
  a.interval('f', 1);
  expect(ticks(1, 25)).toEqual(['f']);
});

test('code that has never run does not start near the end of a full tick', () => {
  const { script, tick } = scriptsWithFakeClock();
  const a = script();
  a.run('first', { costMs: 16 });
  a.run('untried');
  expect([tick(20), tick(20)]).toEqual(['first', 'untried']);
});

test('a unit longer than the budget starts first once it is overdue, and only one opens a phase', () => {
  const { script, ticks } = scriptsWithFakeClock({ overdueAfterTicks: 3 });
  const [a, b, c] = [script('a'), script('b'), script('c')];
  const both = () => [a.run('A', { costMs: 36 }), b.run('B', { costMs: 36 })];
  both();
  ticks(3);
  both();
  c.job('c', 1);
  c.interval('i', 1);
  expect(ticks(6)).toEqual(['c i', 'i', 'i', 'A', 'B', 'i']);
});

test('it lets a tick pass that is heavier than most', () => {
  const { script, tick, ticks } = scriptsWithFakeClock({ overdueAfterTicks: 2 });
  const a = script();
  a.run('t', { costMs: 36 });
  ticks(5, 4);
  a.run('t', { costMs: 36 });
  expect([4, 4, 20, 6, 5].map((elapsedMs) => tick(elapsedMs))).toEqual(['', '', '', '', 't']);
});

test('one slow call makes only the next one wait', () => {
  const { script, ticks } = scriptsWithFakeClock({ overdueAfterTicks: 2 });
  const costsMs = [45];
  script().interval('i', 1, { costMs: () => costsMs.pop() ?? 0 });
  expect(ticks(6)).toEqual(['i', '', '', 'i', 'i', 'i']);
});

test('a run that has used its share is passed over, and has what the others leave', () => {
  const { script, tick } = scriptsWithFakeClock();
  const [a, b] = [script('a'), script('b')];
  times(9, () => a.run('a', { costMs: 5 }));
  b.run('b', { costMs: 5 });
  expect(tick()).toBe('a a a a b a a');
});

test('being passed over does not change the order within a run', () => {
  const { script, tick, publish } = scriptsWithFakeClock({ predictDurations: false });
  const [a, b] = [script('a'), script('b')];
  a.job('j', 2, { costMs: 18 });
  a.run('t');
  a.on('x', 'x');
  publish('x');
  b.job('k', 2);
  expect(tick()).toBe('j k k t x j');
});

test('a unit that would take the time of a modest run is passed over, and that run keeps its tick', () => {
  const { script, ticks } = scriptsWithFakeClock();
  script('modest').interval('i', 1, { costMs: 2 });
  ticks(1);
  script().job('j', FOREVER, { costMs: 34 });
  ticks(1);
  expect(ticks(4)).toEqual(['i', 'i', 'i', 'i']);
});

test('maxBudgetPerScriptMillis caps even a lone run, which is charged the whole of its turns', () => {
  const { script, tick } = scriptsWithFakeClock({ maxBudgetPerScriptMillis: 5 }, { turnCostMs: 2 });
  script().job('j', FOREVER, { costMs: 1 });
  expect(tick()).toBe('j j j');
});

test('runs get about equal time, however long their units', () => {
  const { script, ticks } = scriptsWithFakeClock();
  const costsMs = [0.125, 1, 7, 15];
  for (const costMs of costsMs) script(`s${costMs}`).job(`j${costMs}`, FOREVER, { costMs });
  const log = ticks(200).join(' ');
  const spentMs = costsMs.map((costMs) => costMs * count(log, `j${costMs}`));
  expect(Math.min(...spentMs) / Math.max(...spentMs)).toBeGreaterThan(0.7);
});

test("every kind of a run's work goes on, when each unit is more than its share and another run has a backlog", () => {
  const { script, tick, publish } = scriptsWithFakeClock();
  const [a, storm] = [script('a'), script('storm')];
  storm.on('storm', 's', { costMs: 1 });
  times(2000, () => publish('storm'));
  const costMs = 20;
  const wait = () => a.wait('c', 1, { costMs, does: wait });
  wait();
  a.job('j', FOREVER, { costMs });
  a.interval('i', 1, { costMs });
  a.on('x', 'x', { costMs });
  const log = times(60, () => {
    publish('x');
    return tick();
  }).join(' ');
  expect([...'jcixs'].filter((name) => count(log, name) < 3)).toEqual([]);
});
