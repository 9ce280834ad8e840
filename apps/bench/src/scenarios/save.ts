import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { besideBareWorker } from '../rig/bare-worker.ts';
import { LAUNCHER } from '../rig/launcher.ts';
import type { Row } from '../row.ts';

/** From the write of a source file until `yeow dev` prints a line of the new version's load hook. */
export async function save(): Promise<Row[]> {
  await using owned = new AsyncDisposableStack();
  const dir = owned.adopt(await mkdtemp(join(tmpdir(), 'yeow-bench-')), (path) => rm(path, { recursive: true }));
  await cp(join(import.meta.dirname, '../plugin'), dir, { recursive: true });
  const entry = join(dir, 'src/index.ts');
  const source = `import { onLoad } from '@yeow/api';\n${await readFile(entry, 'utf8')}`;

  const dev = spawn(process.execPath, [LAUNCHER, 'dev', dir, '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(dev, 'close');
  owned.defer(async () => {
    dev.kill();
    await closed;
  });
  const lines = createInterface({ input: dev.stdout })[Symbol.asyncIterator]();
  async function until(text: string): Promise<void> {
    for (;;) {
      const { value: line = 'ERROR: yeow dev has ended' } = await lines.next();
      if (/WARN|ERROR/.test(line)) throw new Error(line);
      if (line.includes(text)) return;
    }
  }

  await until('Yeow ready');
  const ratio = await besideBareWorker(async (round) => {
    await writeFile(entry, `${source}\nonLoad(() => console.log('version ${round}.'));`);
    await until(`version ${round}.`);
  });
  return [{ work: 'From a save to the new version, in yeow dev', ...ratio, target: { atMost: 3 } }];
}
