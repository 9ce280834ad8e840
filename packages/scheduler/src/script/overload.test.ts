import { expect, test } from 'vitest';
import { scriptsWithFakeClock, times } from './script.testkit.ts';

const COSTS_MS = [0.01, 0.05, 0.3, 1, 2, 4, 8, 15];
const DEMAND_MS = 3.5;

/** 20 scripts that each ask for 3.5 ms a tick, by an interval, a job and an event, beside a pump of up to 20 ms. */
function overload(tickCount, predictDurations) {
  const kit = scriptsWithFakeClock({ predictDurations }, { turnCostMs: 0.05 });
  let seed = 1;
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  const works = times(20, (n) => {
    const script = kit.script(`s${n}`);
    return ['interval', 'job', 'event'].map((kind, k) => {
      const costMs = COSTS_MS[(n + 3 * k) % COSTS_MS.length];
      const work = { name: `s${n} ${kind}`, script, lastTick: 0, longestGapTicks: 0, perTick: 0, owed: 0 };
      const perTick = DEMAND_MS / 3 / costMs;
      const options = {
        costMs: () => costMs * (0.9 + 0.1 * random()),
        does() {
          work.longestGapTicks = Math.max(work.longestGapTicks, kit.scheduler.currentTick - work.lastTick);
          work.lastTick = kit.scheduler.currentTick;
        },
      };
      if (kind === 'interval') times(Math.ceil(perTick), () => script.interval(kind, Math.round(1 / perTick), options));
      if (kind === 'job') script.job(kind, Number.POSITIVE_INFINITY, options);
      if (kind === 'event') script.on(work.name, kind, options);
      if (kind === 'event') work.perTick = perTick;
      return work;
    });
  }).flat();

  const modest = kit.script('modest');
  modest.interval('i', 1, { costMs: 0.05 });

  const tookMs = times(tickCount, () => {
    for (const work of works) for (work.owed += work.perTick; work.owed >= 1; work.owed--) kit.publish(work.name);
    const startedAtMs = Math.max(kit.clock.now(), 50 * kit.scheduler.currentTick);
    kit.tick(random() < 0.7 ? 20 : 20 * random());
    return kit.clock.now() - startedAtMs;
  });
  const spentMs = kit.scheduler
    .diagnose()
    .runs.map(({ unitMs }) => unitMs)
    .slice(0, 20);
  return {
    slowTicks: tookMs.filter((ms) => ms > 50).length,
    meanTickMs: tookMs.reduce((sum, ms) => sum + ms) / tickCount,
    longestGapTicks: Math.max(...works.map((work) => Math.max(work.longestGapTicks, tickCount - work.lastTick))),
    modestSkips: modest.stats().intervalSkips,
    evenness: Math.min(...spentMs) / Math.max(...spentMs),
  };
}

test('asked for twice the budget, ticks stay within 50 ms, the budget is used, and no work starves', () => {
  const result = overload(400, true);
  expect(result.slowTicks).toBe(0);
  expect(result.meanTickMs).toBeGreaterThan(40);
  expect(result.longestGapTicks).toBeLessThan(100);
  expect(result.evenness).toBeGreaterThan(0.85);
  expect(result.modestSkips).toBeLessThan(20);
});

test('without prediction they do not', () => {
  expect(overload(100, false).slowTicks).toBeGreaterThan(5);
});
