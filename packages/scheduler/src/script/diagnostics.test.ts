import { expect, test } from 'vitest';
import { scriptsWithFakeClock, times } from './script.testkit.ts';

test('a snapshot ties depths and ages to each run, holds no payload, and enters no script', () => {
  const { script, scheduler, ticks, publish, turns } = scriptsWithFakeClock();
  const [a, b] = [script('a'), script('b')];
  a.on('x', 'x');
  publish('x', 'secret');
  ticks(11, 45);
  b.port.settle(b.expect('r'), 'secret');
  const snapshot = scheduler.diagnose();
  expect(snapshot).toMatchObject({
    version: 1,
    tick: 11,
    budget: { elapsedMs: 45, budgetMs: 15, isEmergency: true },
    queues: { slots: 1, eventOccurrences: 1 },
    runs: [
      { scriptId: 'a', ready: { events: 1 }, overdueAgeTicks: { event: 10 } },
      { scriptId: 'b', ready: { continuations: 1 }, outstandingResults: 1 },
    ],
    waiting: [
      { scriptId: 'a', run: 1, kind: 'event', ageTicks: 10 },
      { scriptId: 'b', run: 2, kind: 'continuation', ageTicks: 0 },
    ],
  });
  expect(JSON.stringify(snapshot)).not.toContain('secret');
  expect(scheduler.diagnose('b').runs.map(({ scriptId }) => scriptId)).toEqual(['b']);
  expect(turns).toEqual([]);
});

test.each([0, 1])('it has at most 64 runs, 64 samples and 32 intervals a run, and marks a cut (%i over)', (over) => {
  const { script, scheduler } = scriptsWithFakeClock();
  const [a] = times(64 + over, (n) => script(`s${n}`));
  times(64 + over, () => a.run('t'));
  times(32 + over, () => a.interval('i', 1));
  const { runs, runsTruncated, waiting, waitingTruncated } = scheduler.diagnose();
  expect([runs.length, waiting.length, runs[0].intervals.length]).toEqual([64, 64, 32]);
  expect([runsTruncated, waitingTruncated, runs[0].intervalsTruncated]).toEqual(times(3, () => over > 0));
});

test('the last ended run of a script stays beside the live one, for the latest 64 scripts', () => {
  const { script, scheduler } = scriptsWithFakeClock();
  const numbers = () => scheduler.diagnose('a').runs.map(({ run }) => run);
  times(2, () => script('a').port.abandon());
  script('a');
  expect(numbers()).toEqual([3, 2]);
  times(64, (n) => script(`s${n}`).port.abandon());
  expect(numbers()).toEqual([3]);
});
