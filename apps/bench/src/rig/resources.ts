import { readdir } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { figure, type Row } from '../row.ts';
import { collectGarbage } from './garbage.ts';

/** V8 goes on tidying a heap, and returning its memory, for most of this long after the work has ended. */
export const SETTLE_MS = 20_000;
/** For the system to be given back what a collection has freed. */
const RETURN_MS = 150;

type Use = Readonly<Record<string, number>>;

/** V8 keeps tens of megabytes of garbage and spare heap for as long as it likes, so memory is read twice. Linux only. */
export async function settledUse(): Promise<Use & { readonly 'resident MB, once collected': number }> {
  await sleep(SETTLE_MS);
  const foundMb = process.memoryUsage.rss() / 1e6;
  await collectGarbage();
  await sleep(RETURN_MS);
  return {
    'resident MB, as found': foundMb,
    'resident MB, once collected': process.memoryUsage.rss() / 1e6,
    threads: (await readdir('/proc/self/task')).length,
    'file handles': (await readdir('/proc/self/fd')).length,
  };
}

export function growth(over: string, before: Use, after: Use): Row[] {
  return Object.entries(after).map(([resource, amount]) => {
    const first = before[resource] ?? 0;
    return {
      work: `After ${over}, growth in ${resource}`,
      value: 100 * (amount / first - 1),
      unit: '%',
      detail: `from ${figure(first)} to ${figure(amount)}`,
      target: { atMost: 10 },
    };
  });
}
