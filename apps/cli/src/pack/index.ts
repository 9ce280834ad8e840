import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { create } from 'tar';
import { publishedFiles, readManifest } from './manifest.ts';

/** The checkout, or the installed package. */
const ROOT = fileURLToPath(new URL('../../../../', import.meta.url));

/** The date that npm gives every file, so that the same files make the same bytes. */
const MTIME = new Date('1985-10-26T08:15:00Z');

/** Writes the tarballs of this very Yeow into `outDir`, with no registry, and gives their paths. */
export async function writeTarballs(outDir: string): Promise<Record<'yeow' | '@yeow/api' | '@yeow/testing', string>> {
  const isCheckout = existsSync(join(ROOT, 'pnpm-workspace.yaml'));
  const installed = isCheckout ? await (await import('./packer/staging.ts')).stagedCheckout() : ROOT;
  const [yeow, api, testing] = await Promise.all([
    writeTarball(installed, outDir),
    writeTarball(join(installed, 'dist/packages/api'), outDir),
    writeTarball(join(installed, 'dist/packages/testing'), outDir),
  ]);
  return { yeow, '@yeow/api': api, '@yeow/testing': testing };
}

async function writeTarball(dir: string, outDir: string): Promise<string> {
  const { name, version, files } = readManifest(dir);
  const tarball = resolve(outDir, `${name.replace('@', '').replace('/', '-')}-${version}.tgz`);
  const options = { file: tarball, cwd: dir, prefix: 'package', gzip: true, portable: true, mtime: MTIME };
  await create(options, publishedFiles(dir, files));
  return tarball;
}
