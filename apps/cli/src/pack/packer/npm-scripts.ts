/** What npm runs around `npm pack`, and before it installs from git. */
import { existsSync } from 'node:fs';
import { copyFile, cp, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fail } from '../../../bin/child.js';
import { fromRoot, type Library, ROOT, writeFiles } from './checkout.ts';
import { stagedCheckout } from './staging.ts';

/** Where a library's own `package.json` waits while npm reads the packed one. */
const SET_ASIDE = 'package.source.json';

export async function prepare(): Promise<void> {
  const staged = await stagedCheckout();
  await removeDist(ROOT);
  await cp(join(staged, 'dist'), join(ROOT, 'dist'), { recursive: true });
}

/** npm has no way to pack other `exports` than those on disk, so they are swapped until `postpack`. */
export async function prepack(dir: string): Promise<void> {
  // npm would find this out after the swap, and then not run `postpack`.
  const destination = process.env.npm_config_pack_destination ?? '.';
  if (!existsSync(destination)) fail(`There is no folder ${destination}. Make it, and pack again.`);
  const { libraryDist, packedManifest } = await import('./packages.ts');
  const library = fromRoot(dir) as Library;
  await removeDist(dir);
  await writeFiles(join(dir, 'dist'), await libraryDist(library));
  await copyFile(join(dir, 'package.json'), join(dir, SET_ASIDE));
  await writeFile(join(dir, 'package.json'), packedManifest(library));
}

export async function postpack(dir: string): Promise<void> {
  await rename(join(dir, SET_ASIDE), join(dir, 'package.json'));
  await removeDist(dir);
}

function removeDist(dir: string): Promise<void> {
  return rm(join(dir, 'dist'), { recursive: true, force: true });
}
