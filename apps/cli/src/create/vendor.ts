import { createHash } from 'node:crypto';
import { mkdtempDisposable, readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { writeTarballs } from '../pack/index.ts';
import { withProgress } from '../terminal/progress.ts';

/** One of Yeow's packages, as a project keeps it. */
export interface Tarball {
  readonly name: string;
  /** From the project's root, with forward slashes. */
  readonly path: string;
  readonly bytes: Uint8Array;
}

export async function packPackages(): Promise<Tarball[]> {
  await using scratch = await mkdtempDisposable(join(tmpdir(), 'yeow-pack-'));
  const files = Object.entries(await withProgress('Packing Yeow for the project', () => writeTarballs(scratch.path)));
  return await Promise.all(files.map(async ([name, file]) => tarballOf(name, file, await readFile(file))));
}

/** The path has a hash of the contents, since npm keeps what it has installed for as long as a path stays the same. */
export function tarballOf(name: string, file: string, bytes: Uint8Array): Tarball {
  const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 8);
  return { name, path: `vendor/${basename(file, '.tgz')}-${hash}.tgz`, bytes };
}

/** What stands for it in `package.json`. */
export function specOf({ path }: Tarball): string {
  return `file:${path}`;
}

/** The file that a spec names, if `tarballOf` chose it. Any other is the author's own. */
export function vendoredPathOf(spec: unknown): string | undefined {
  return /^file:(vendor\/yeow-[\w.+-]+-[0-9a-f]{8}\.tgz)$/.exec(String(spec))?.[1];
}
