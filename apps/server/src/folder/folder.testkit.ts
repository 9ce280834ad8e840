import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A server folder with these files, removed after the test. */
export async function folderWith(files = {}) {
  const dir = await mkdtemp(join(tmpdir(), 'yeow-folder-'));
  onTestFinished(() => rm(dir, { recursive: true }));
  for (const [file, content] of Object.entries(files)) {
    await mkdir(dirname(join(dir, file)), { recursive: true });
    await writeFile(join(dir, file), content);
  }
  return dir;
}
