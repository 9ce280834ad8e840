import { expect, test } from 'vitest';
import { ManualClock } from '../manual-clock.ts';
import { startTickLoop } from './tick-loop.ts';
import { TpsMeter } from './tps-meter.ts';

function ticking(costOf) {
  const clock = new ManualClock();
  const starts = [];
  const meter = new TpsMeter();
  const loop = startTickLoop(clock, () => {
    meter.record(clock.now());
    starts.push(clock.now());
    clock.spend(costOf(starts.length - 1));
  });
  return { clock, starts, loop, tps: () => meter.read(clock.now()) };
}

test('ticks do not drift, whatever they cost', () => {
  const { clock, starts } = ticking((tick) => (tick * 7.3) % 45);
  clock.advance(60_001);
  expect(starts.length).toBe(1201);
  expect(starts.every((atMs, tick) => atMs >= tick * 50 && atMs < tick * 50 + 1.001)).toBe(true);
});

test('a short overrun is made up for', () => {
  const { clock, starts } = ticking((tick) => (tick === 1 ? 70 : 0));
  clock.advance(200);
  expect(starts).toEqual([0, 50, 120, 150, 200]);
});

test('after a long stall the loop skips rather than races', () => {
  const { clock, starts } = ticking((tick) => (tick === 1 ? 2020 : 0));
  clock.advance(2200);
  expect(starts).toEqual([0, 50, 2070, 2100, 2150, 2200]);
});

test('the loop can be stopped from inside a tick', () => {
  const { clock, starts, loop } = ticking((tick) => {
    if (tick === 2) loop[Symbol.dispose]();
    return 0;
  });
  clock.advance(1000);
  expect(starts.length).toBe(3);
});

test('a young server reads 20 ticks a second', () => {
  const { clock, tps } = ticking(() => 0);
  expect(tps().tps1m).toBe(20);
  clock.advance(130);
  expect(tps()).toEqual({ tps1m: 20, tps5m: 20, tps15m: 20 });
});

test('a stall shows in each window until it has left it', () => {
  const { clock, tps } = ticking((tick) => (tick === 20_000 ? 30_000 : 0));
  clock.advance(1_040_000);
  expect(Object.values(tps()).map((value) => value.toFixed(1))).toEqual(['10.0', '18.0', '19.3']);
  clock.advance(60_000);
  expect(Object.values(tps()).map((value) => value.toFixed(1))).toEqual(['20.0', '18.0', '19.3']);
});
