/** What npm runs around `npm pack`, and before it installs from git. */
import { existsSync } from 'node:fs';
import { copyFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Files, fromRoot, LIBRARIES, ROOT, writeFiles } from './checkout.ts';
import { libraryDist, packedManifest, yeowDist } from './packages.ts';

/** Where a library's own `package.json` waits while npm reads the packed one. */
const SET_ASIDE = 'package.source.json';

export async function prepare(): Promise<void> {
  await replaceDist(ROOT, await yeowDist());
}

export async function prepack(dir: string): Promise<void> {
  const library = LIBRARIES.find((library) => library === fromRoot(dir));
  if (!library) throw new Error(`Only these are packed: ${LIBRARIES.join(', ')}`);
  await replaceDist(dir, await libraryDist(library));
  // After a pack that failed, what is set aside is still the true one.
  if (!existsSync(join(dir, SET_ASIDE))) await copyFile(join(dir, 'package.json'), join(dir, SET_ASIDE));
  await writeFile(join(dir, 'package.json'), packedManifest(library));
}

export async function postpack(dir: string): Promise<void> {
  await rename(join(dir, SET_ASIDE), join(dir, 'package.json'));
  await rm(join(dir, 'dist'), { recursive: true });
}

async function replaceDist(dir: string, files: Files): Promise<void> {
  await rm(join(dir, 'dist'), { recursive: true, force: true });
  await writeFiles(join(dir, 'dist'), files);
}
