import { readdir, readFile } from 'node:fs/promises';
import { constants, getPriority, setPriority } from 'node:os';

/**
 * V8 collects every plugin's garbage on a shared pool of threads. When cores are short these push the main thread
 * aside for milliseconds at a time, so they get the plugins' own lower priority. Only Linux keeps one per thread.
 */
export async function lowerCollectorPriority(): Promise<void> {
  if (process.platform !== 'linux') return;
  const priority = Math.min(getPriority() + 10, constants.priority.PRIORITY_LOW);
  const lower = async (id: string): Promise<void> => {
    if ((await readFile(`/proc/self/task/${id}/comm`, 'utf8')).startsWith('V8Worker'))
      setPriority(Number(id), priority);
  };
  // A thread may end in between, or a container may refuse. Either costs only a little smoothness.
  await Promise.allSettled((await readdir('/proc/self/task').catch(() => [])).map(lower));
}
