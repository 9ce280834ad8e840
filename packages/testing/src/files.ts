import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Files } from './server-types.ts';

export function pathOf(source: string | URL): string {
  return resolve(source instanceof URL ? fileURLToPath(source) : source);
}

/** Each name is a path from `dir`. */
export async function writeFiles(dir: string, files: Files): Promise<void> {
  for (const [name, content] of Object.entries(files)) {
    const path = join(dir, name);
    if (!path.startsWith(dir + sep)) throw new Error(`"${name}" leads out of the test server's folder.`);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content);
  }
}
