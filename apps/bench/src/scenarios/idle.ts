import { setTimeout as sleep } from 'node:timers/promises';
import { SETTLE_MS } from '../rig/resources.ts';
import { startServer } from '../rig/server.ts';
import { figure, type Row } from '../row.ts';

const PLUGINS = 10;

/** Plugins are loaded into a running server, so that the memory which they add can be told from the server's own. */
export async function idle(zip: string): Promise<Row[]> {
  await using server = await startServer({ zip, copies: 0 });
  await sleep(SETTLE_MS);
  const beforeMb = process.memoryUsage.rss() / 1e6;

  await server.loadCopies(PLUGINS);
  const loadedMb = process.memoryUsage.rss() / 1e6;
  const before = process.cpuUsage();
  await sleep(SETTLE_MS);
  const { user, system } = process.cpuUsage(before);
  const afterMb = process.memoryUsage.rss() / 1e6;
  return [
    {
      work: `Idle, ${PLUGINS} plugins, CPU`,
      value: (user + system) / (10 * SETTLE_MS),
      unit: '%',
      detail: `of one core, all threads, over the first ${SETTLE_MS / 1000} s`,
      target: { atMost: 5 },
    },
    {
      work: `Idle, ${PLUGINS} plugins, memory each`,
      value: (Math.max(loadedMb, afterMb) - beforeMb) / PLUGINS,
      unit: ' MB',
      detail: `resident ${figure(beforeMb)} MB without them, ${figure(loadedMb)} just loaded, ${figure(afterMb)} settled`,
      target: { atMost: 20 },
    },
  ];
}

export async function fifty(zip: string): Promise<Row[]> {
  const startMs = performance.now();
  await using server = await startServer({ zip, copies: 50 });
  const tookMs = performance.now() - startMs;
  await sleep(SETTLE_MS);
  const running = server.engine.runtime.plugins.filter(({ state }) => state === 'running').length;
  return [
    {
      work: `${running} plugins start and idle, peak memory`,
      value: (process.resourceUsage().maxRSS * 1024) / 1e6,
      unit: ' MB',
      detail: `${figure(process.memoryUsage.rss() / 1e6)} MB settled; started in ${figure(tookMs / 1000)} s`,
      target: { atMost: 1000 },
    },
  ];
}
