import { expect, test, vi } from 'vitest';
import { scriptsWithFakeClock, times } from './script.testkit.ts';

test('after events are grouped by type, in the order they happened, to subscribers as registered across runs', () => {
  const { script, tick, publish } = scriptsWithFakeClock();
  const [a, b] = [script('a'), script('b')];
  a.on('y', 'ay');
  b.on('x', 'b');
  a.on('x', 'a');
  b.on('x', 'b2');
  publish('x', 1);
  publish('y', 2);
  publish('x', 3);
  expect(tick()).toBe('b:1 a:1 b2:1 b:3 a:3 b2:3 ay:2');
});

test('a snapshot is taken once, as the event happens, and only if a subscriber accepts', () => {
  const { script, scheduler, tick } = scriptsWithFakeClock();
  const snapshot = vi.fn(() => 'then');
  for (const id of 'ab') script(id).on('x', id, { accepts: (facts) => facts.isWanted });
  scheduler.publish('y', { isWanted: true }, snapshot);
  scheduler.publish('x', { isWanted: false }, snapshot);
  scheduler.publish('x', { isWanted: true }, snapshot);
  expect([snapshot.mock.calls.length, tick()]).toEqual([1, 'a:then b:then']);
});

test('a subscriber hears nothing from before it came, and nothing that was queued when it left', () => {
  const { script, tick, publish } = scriptsWithFakeClock();
  const a = script();
  a.on('x', 'once', { does: ({ id }) => a.port.unsubscribe(id) });
  publish('x', 1);
  a.on('x', 'late');
  publish('x', 2);
  expect(tick()).toBe('once:1 late:2');
});

test('a run can publish to itself alone', () => {
  const { script, tick } = scriptsWithFakeClock();
  const [a, b] = [script('a'), script('b')];
  a.on('x', 'a');
  b.on('x', 'b');
  b.port.publish('x', '1');
  expect(tick()).toBe('b:1');
});

test("a storm overflows its own script's queue, which is counted and told once", () => {
  const { script, tick, publish, warnings } = scriptsWithFakeClock({ maxAfterEventOccurrencesPerScript: 2 });
  const [a, b] = [script('a'), script('b')];
  a.on('x', 'a');
  b.on('x', 'b', { accepts: (facts) => facts.n === 4 });
  times(5, (n) => publish('x', n, { n }));
  expect([tick(), a.stats().eventOverflows, b.stats().eventOverflows]).toEqual(['a:0 a:1 b:4', 3, 0]);
  expect(warnings).toEqual([expect.stringMatching(/^a: Its after events come faster/)]);
});

test('storms that fill the total cost a quiet script no event', () => {
  const { script, scheduler, ticks, publish } = scriptsWithFakeClock();
  const storms = times(12, (n) => script(`s${n}`));
  for (const [n, storm] of storms.entries()) storm.on(`storm${n >> 1}`, 's');
  const quiet = script('quiet');
  quiet.on('x', 'q');
  times(6, (n) => times(2100, () => publish(`storm${n}`)));
  times(300, () => publish('x'));
  expect(scheduler.diagnose().queues.eventOccurrences).toBe(8192);
  const heard = ticks(5).join(' ').split(' ');
  const lost = storms.reduce((sum, storm) => sum + storm.stats().eventOverflows, 0);
  expect(heard.filter((name) => name === 'q')).toHaveLength(300);
  expect(heard.filter((name) => name === 's')).toHaveLength(12 * 2100 - lost);
});

test('a run has at most 1,024 subscriptions, and 32,768 calls waiting for them', () => {
  const { script, publish } = scriptsWithFakeClock();
  const a = script();
  times(1024, () => a.on('x', 'x'));
  expect(() => a.before('b')).toThrow('1024 subscriptions');
  times(40, () => publish('x'));
  expect(a.stats()).toMatchObject({ eventOccurrences: 32, eventOverflows: 8 });
});

/** An action whose one before handler takes `costMs`. */
function guarded(costMs) {
  const kit = scriptsWithFakeClock();
  const a = kit.script();
  const handler = a.before('b', { costMs });
  const enter = (name) => a.port.enterBefore(handler, String(name));
  const act = (name) =>
    kit.scheduler.gate(
      () => enter(name) ?? 'unguarded',
      () => 'refused',
    );
  return { ...kit, a, act };
}

test("before handlers run at once up to the tick's cap, and further actions wait for the next, in order", async () => {
  const { act, log, ticks } = guarded(6);
  const answers = times(5, act);
  expect([answers[1], log.splice(0).join(' ')]).toEqual(['returned', 'b:0 b:1']);
  expect(ticks(2)).toEqual(['b:2 b:3', 'b:4']);
  expect(await Promise.all(answers)).toEqual(times(5, () => 'returned'));
});

test("before handlers' time counts toward elapsed once, between ticks or within one", () => {
  const { act, scheduler, tick } = guarded(4);
  const elapsedMs = () => scheduler.diagnose().budget.elapsedMs;
  act(1);
  scheduler.beginTick();
  act(2);
  scheduler.phase();
  expect(elapsedMs()).toBe(8);
  tick();
  expect(elapsedMs()).toBe(0);
});

test('an action during a turn waits for the next tick, and later ones wait behind it', () => {
  const { a, act, tick } = guarded(0);
  a.run('t', { does: () => void act(1) });
  expect(tick()).toBe('t');
  act(2);
  expect(tick()).toBe('b:1 b:2');
});

test('past 4,096 waiting actions or 100 ticks, an action is refused rather than let through', async () => {
  const { act, ticks, scheduler, warnings } = guarded(10);
  const answers = times(4098, act);
  expect(answers.at(-1)).toBe('refused');
  ticks(100);
  expect((await Promise.all(answers)).indexOf('refused')).toBe(101);
  expect(scheduler.diagnose()).toMatchObject({ refusedActions: 3997, queues: { gatedActions: 0 } });
  expect(warnings).toEqual([expect.stringContaining('before handlers are too slow')]);
});

test('a waiting action goes on when the last run has gone, and its throw is its own', async () => {
  const { a, act, tick, scheduler } = guarded(10);
  act(1);
  const fails = () => JSON.parse('');
  const answers = [scheduler.gate(fails, fails), act(2)];
  a.port.abandon();
  tick();
  expect(await Promise.allSettled(answers)).toMatchObject([{ status: 'rejected' }, { value: 'unguarded' }]);
});
