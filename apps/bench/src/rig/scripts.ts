import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { TickReport } from '@yeow/engine';
import type { BenchServer } from './server.ts';

/** Writes scripts by their ids, and resolves when all run. Disposing unloads them. */
export async function loadScripts(server: BenchServer, sources: Record<string, string>): Promise<AsyncDisposable> {
  const { library } = server.engine.scripts;
  const ids = Object.keys(sources);
  for (const id of ids) await writeFile(join(server.dir, 'scripts', `${id}.js`), sources[id] as string);
  for (const id of ids) await library?.operate('load', id);
  const running = library?.scripts.filter(({ state }) => state === 'running').length;
  if (running !== ids.length) throw new Error(`${running} of ${ids.length} scripts run.`);
  return { [Symbol.asyncDispose]: async () => void (await library?.operate('unload')) };
}

/** The next so many ticks. */
export async function nextTicks({ ticks }: BenchServer, count: number): Promise<TickReport[]> {
  // The tick under way, or just over, is reported as the next begins.
  const first = ticks.length + 1;
  while (ticks.length < first + count) await sleep(Math.min(1000, 50 * (first + count - ticks.length)));
  return ticks.slice(first, first + count);
}
