import type { TickReport } from '@yeow/engine';
import { figure, type Row } from '../row.ts';

export function tickRate(work: string, ticks: readonly TickReport[]): Row {
  const spanMs = (ticks.at(-1)?.startedAtMs ?? 0) - (ticks[0]?.startedAtMs ?? 0);
  return {
    work,
    value: Math.round(((ticks.length - 1) * 10_000) / spanMs) / 10,
    unit: '/s',
    detail: `longest tick ${figure(Math.max(...ticks.map((tick) => tick.tookMs)))} ms`,
    target: { atLeast: 20 },
  };
}
