import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { scriptsWithFakeClock, times } from './script.testkit.ts';
import { WorkRefused } from './script-run.ts';

const seeded = { seed: 6, numRuns: 150 };
const SMALL = {
  maxOrdinaryQueue: 24,
  maxOrdinaryQueuePerScript: 14,
  maxAfterEventOccurrences: 12,
  maxAfterEventOccurrencesPerScript: 8,
  maxGuestEntriesPerTick: 40,
  maxLifecycleEntriesPerTick: 3,
  overdueAfterTicks: 2,
  maxOverdueEntriesPerKindPerTick: 2,
};

const VERBS = 'run timeout interval job wait expect settle settle on on publish publish publish clear unsubscribe';
const call = fc.record({
  verb: fc.oneof(
    { weight: 120, arbitrary: fc.constantFrom(...VERBS.split(' ')) },
    { weight: 60, arbitrary: fc.constant('nothing') },
    { weight: 1, arbitrary: fc.constantFrom('unload', 'interrupted', 'threw') },
  ),
  n: fc.nat(59),
  costMs: fc.constantFrom(0, 0, 0, 0.125, 0.125, 1, 3, 11, 40),
});
const calls = (minLength, maxLength) => fc.array(call, { minLength, maxLength, size: 'max' });
const play = fc.record({
  scripts: fc.integer({ min: 1, max: 3 }),
  predictDurations: fc.boolean(),
  ticks: fc.array(fc.tuple(fc.constantFrom(0, 0, 20, 45), calls(0, 10)), { minLength: 8, maxLength: 12 }),
  /** Each unit that runs makes the next of these calls. */
  reactions: calls(1, 40),
});

/** Plays random scripts, and keeps its own books of what each of them holds. */
function perform({ scripts, predictDurations, ticks, reactions }, maxUnits, afterEachCall = (_books) => {}) {
  const kit = scriptsWithFakeClock({ ...SMALL, predictDurations }, { maxUnits });
  const books = times(scripts, (n) => ({ script: kit.script(`s${n}`), held: new Map(), results: new Map(), ran: [] }));
  let serial = 0;
  let reacted = 0;

  function make(book, { verb, n, costMs }) {
    const { script, held, results } = book;
    const madeAt = ++serial;
    const name = `${verb}${madeAt}`;
    const type = 'xy'[n % 2];
    let steps = 1 + (n % 7);
    const does = (unit) => {
      book.ran.push({ verb, madeAt, type, unit, isReady: verb === 'timeout' && n % 3 === 0 });
      if (results.has(unit.id)) results.get(unit.id).push(unit.failure ?? 'settled');
      if (verb !== 'interval' && verb !== 'job') held.delete(unit.id);
      const reaction = reactions[reacted++ % reactions.length];
      make(book, reaction);
      const outcome = ['interrupted', 'threw'].includes(reaction.verb) ? reaction.verb : undefined;
      if (verb === 'job' && (--steps === 0 || outcome)) held.delete(unit.id);
      return outcome;
    };
    const options = { costMs, does };
    const result = (id) => results.set(id, []) && held.set(id, 1);
    const someId = 1 + (n % 12);
    const verbs = {
      run: () => held.set(script.run(name, options), 1),
      timeout: () => held.set(script.timeout(name, n % 3, options), 1),
      interval: () => held.set(script.interval(name, n % 3, options), 1),
      job: () => held.set(script.job(name, steps, options), 2),
      wait: () => result(script.wait(name, n % 3, options)),
      expect: () => result(script.expect(name, options)),
      settle: () => {
        const { script: other, results: theirs } = books[n % scripts];
        other.port.settle([...theirs.keys()].at(-1 - (n % 2)), '');
      },
      on: () => script.on(type, name, options),
      publish: () => kit.publish(type, madeAt),
      clear: () => {
        script.port.clear(someId);
        if (!results.has(someId)) held.delete(someId);
      },
      unsubscribe: () => script.port.unsubscribe(someId),
      unload: () => void script.port.unload('bye'),
    };
    try {
      verbs[verb]?.();
    } catch (error) {
      if (!(error instanceof WorkRefused)) throw error;
      kit.log.push('refused');
    }
    afterEachCall(books);
  }

  const logs = ticks.map(([elapsedMs, outside]) => {
    for (const each of outside) make(books[(each.n >> 2) % scripts], each);
    return kit.tick(elapsedMs);
  });
  return { ...kit, books, logs };
}

const sum = (numbers) => [...numbers].reduce((total, each) => total + each, 0);

test('groups give the order that one unit at a time would', async () => {
  let turnsSaved = 0;
  await fc.assert(
    fc.property(play, (input) => {
      const [grouped, single] = [perform(input, Number.POSITIVE_INFINITY), perform(input, 1)];
      expect(grouped.logs).toEqual(single.logs);
      turnsSaved += single.turns.length - grouped.turns.length;
    }),
    seeded,
  );
  expect(turnsSaved).toBeGreaterThan(1000);
});

test('a run holds the slots of its registrations and waiting points, and never more than the limits', () =>
  fc.assert(
    fc.property(play, (input) => {
      const { books } = perform(input, Number.POSITIVE_INFINITY, (books) => {
        const held = books.filter(({ script }) => script.port.life.isOpen).map(({ held }) => sum(held.values()));
        if (Math.max(...held) > 14 || sum(held) > 24) throw new Error(`Slots past a limit: ${held}`);
      });
      for (const { script, held } of books) {
        const { state, slots, intervals, ready } = script.stats();
        if (state !== 'loading') continue;
        expect(slots).toBeGreaterThanOrEqual(sum(held.values()));
        expect(slots).toBeLessThanOrEqual(sum(held.values()) + Math.min(intervals.length, ready.tasks));
      }
    }),
    seeded,
  ));

test('every result is settled or failed exactly once, and an unload leaves nothing behind', () =>
  fc.assert(
    fc.property(play, (input) => {
      const { books, scheduler, tick } = perform(input, Number.POSITIVE_INFINITY);
      for (const { script } of books) void script.port.unload('bye');
      while (scheduler.diagnose().queues.lifecycle > 0) tick();
      for (const { script, results } of books) {
        const fewest = script.stats().lifecycleFailures >= 3 ? 0 : 1;
        expect([...results.values()].filter(({ length }) => length < fewest || length > 1)).toEqual([]);
        expect(script.stats()).toMatchObject({ state: 'ended', slots: 0, subscriptions: 0 });
      }
      expect([...Object.values(scheduler.diagnose().queues), tick()]).toEqual([0, 0, 0, 0, '']);
    }),
    seeded,
  ));

test('within a run, ready tasks keep their order, and so do the calls for a type of event', () =>
  fc.assert(
    fc.property(play, (input) => {
      for (const { ran } of perform(input, Number.POSITIVE_INFINITY).books) {
        const calls = (type) => ran.filter((each) => each.verb === 'on' && each.type === type);
        const sequences = [
          ran.filter(({ isReady }) => isReady).map(({ madeAt }) => madeAt),
          ...[...'xy'].map((type) => calls(type).map(({ unit }) => unit.payload * 10_000 + unit.id)),
        ];
        for (const sequence of sequences) expect(sequence).toEqual([...new Set(sequence)].sort((a, b) => a - b));
      }
    }),
    seeded,
  ));
