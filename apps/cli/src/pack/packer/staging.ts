import { createHash } from 'node:crypto';
import { existsSync, globSync, readFileSync } from 'node:fs';
import { chmod, mkdir, mkdtemp, readdir, rename, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { filesAt, readManifest } from '../manifest.ts';
import { ROOT, within, writeFiles } from './checkout.ts';

const CACHE = join(ROOT, 'node_modules/.cache/yeow-staged');
/** Long enough for any other process to have finished with a copy of older sources. */
const KEPT_MS = 10 * 60_000;

/**
 * A folder with this checkout as npm would install it, but for its dependencies. It is built once for each state of the
 * sources, under a name of its own, and then renamed: so processes need no lock, and none sees half of it.
 */
export async function stagedCheckout(): Promise<string> {
  const staged = join(CACHE, fingerprint());
  if (existsSync(staged)) {
    await utimes(staged, new Date(), new Date());
    return staged;
  }
  await mkdir(CACHE, { recursive: true });
  await removeOld();
  const { filesOutsideDist, yeowDist } = await import('./packages.ts');
  const files = { ...filesOutsideDist('.'), ...within('dist', await yeowDist()) };
  const draft = await mkdtemp(`${staged}-`);
  await writeFiles(draft, files);
  await chmod(join(draft, 'apps/cli/bin/yeow.js'), 0o755);
  await rename(draft, staged).catch(async (error) => {
    if (!existsSync(staged)) throw error;
    await rm(draft, { recursive: true });
  });
  return staged;
}

function fingerprint(): string {
  const atRoot = ['package.json', 'pnpm-lock.yaml', 'tsconfig.json', 'README.md', 'LICENSE'];
  const inputs = globSync([...atRoot, 'apps', 'packages', ...readManifest(ROOT).files], { cwd: ROOT });
  const hash = createHash('sha256');
  for (const file of inputs.sort().flatMap((input) => filesAt(ROOT, input))) {
    if (!/(^|\/)dist\/|\/src\/.*\.test(kit)?\.ts$/.test(file)) hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest('hex').slice(0, 16);
}

async function removeOld(): Promise<void> {
  for (const name of await readdir(CACHE)) {
    const usedMs = (await stat(join(CACHE, name)).catch(() => undefined))?.mtimeMs ?? Date.now();
    if (Date.now() - usedMs > KEPT_MS) await rm(join(CACHE, name), { recursive: true, force: true });
  }
}
