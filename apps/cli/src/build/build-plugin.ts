import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { entryLimitsMiB, PackageError, writePluginZip } from '@yeow/fs-assets';
import { bundle } from './bundle.ts';
import { readProject } from './project.ts';

/** Builds a plugin project into `outDir` and returns the zip's path. A `PackageError` is the author's to fix. */
export async function buildPlugin(
  dir: string,
  outDir: string,
  warn: (message: string) => void = console.warn,
): Promise<string> {
  const projectDir = resolve(dir);
  const { zipName, entryFile, packagedManifest } = await readProject(projectDir);

  const { code, warnings } = await bundle(projectDir, entryFile);
  for (const warning of warnings) warn(warning);
  const assetsDir = join(projectDir, 'assets');
  if (existsSync(assetsDir)) warn(`${assetsDir}: warning: this version does not package assets. They are left out.`);

  const entries = { 'yeow.json': packagedManifest, '.yeow/main.js': code };
  for (const name of ['yeow.json', '.yeow/main.js'] as const) {
    if (Buffer.byteLength(entries[name]) > entryLimitsMiB[name] * 2 ** 20) {
      throw new PackageError(
        `${projectDir}: ${name} is over the limit of ${entryLimitsMiB[name]} MiB. Make it smaller.`,
      );
    }
  }

  const zip = resolve(outDir, zipName);
  await writePluginZip(zip, entries).catch((error: NodeJS.ErrnoException) => {
    throw new PackageError(
      `${zip}: cannot write it (${error.code}). Choose a folder that you may write to with --out.`,
    );
  });
  return zip;
}
