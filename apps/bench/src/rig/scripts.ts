import { writeFile } from 'node:fs/promises';
import { extname, join, parse } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { TickReport } from '@yeow/engine';
import type { Contender } from './compare.ts';
import type { BenchServer } from './server.ts';

/** Writes scripts, as JavaScript unless a name has an ending, and resolves when all run. Disposing unloads them. */
export async function loadScripts(server: BenchServer, sources: Record<string, string>): Promise<AsyncDisposable> {
  const { library } = server.engine.scripts;
  const ids = Object.keys(sources).map((name) => parse(name).name);
  for (const [name, source] of Object.entries(sources)) {
    await writeFile(join(server.dir, 'scripts', extname(name) ? name : `${name}.js`), source);
  }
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

/**
 * Cues a script's workload with that script event. Each cue must be answered by `done:count`, with the calls since the
 * last. A workload is charged the whole of its ticks: the game's step, the scheduler and the hand-over too.
 */
export function contender(server: BenchServer, workload: string): Contender {
  const { host } = server.engine.game;
  const cue = (id: string): unknown => host.tasks['server.sendScriptEvent']({ id, message: '' }, { name: 'bench' });
  return async (forMs) => {
    const counts: number[] = [];
    using _counts = host.listen('scriptEvent', {
      judge: (_, soFar) => soFar,
      observe: ({ id, message }) => void (id === 'done:count' && counts.push(Number(message))),
    });
    const first = server.ticks.length + 1;
    cue(workload);
    await nextTicks(server, forMs / 50);
    cue(workload.replace(/:.*/, ':stop'));
    do await nextTicks(server, 1);
    while (counts.length < 2);
    return { calls: counts[1] as number, ms: server.ticks.slice(first).reduce((sum, { tookMs }) => sum + tookMs, 0) };
  };
}
