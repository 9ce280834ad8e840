import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../rig/server.ts';
import { figure, type Row } from '../row.ts';

const PLUGINS = 10;
const SETTLE_MS = 3000;
const WATCH_MS = 5000;

/** Plugins are loaded into a running server, so that the memory which they add can be told from the server's own. */
export async function idle(zip: string): Promise<Row[]> {
  await using server = await startServer({ zip, copies: 0 });
  await sleep(SETTLE_MS);
  globalThis.gc?.();
  await sleep(500);
  const beforeMb = process.memoryUsage.rss() / 1e6;

  await server.loadCopies(PLUGINS);
  await sleep(SETTLE_MS);
  const before = process.cpuUsage();
  await sleep(WATCH_MS);
  const { user, system } = process.cpuUsage(before);
  const afterMb = process.memoryUsage.rss() / 1e6;
  return [
    {
      work: `Idle, ${PLUGINS} plugins, CPU`,
      value: (user + system) / (10 * WATCH_MS),
      unit: '%',
      detail: 'of one core, all threads',
      target: { atMost: 5 },
    },
    {
      work: `Idle, ${PLUGINS} plugins, memory each`,
      value: (afterMb - beforeMb) / PLUGINS,
      unit: ' MB',
      detail: `resident ${figure(beforeMb)} MB without them, ${figure(afterMb)} MB with`,
      target: { atMost: 20 },
    },
  ];
}
