/** What npm runs around `npm pack`, and before it installs from git. */
import { existsSync } from 'node:fs';
import { copyFile, cp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fail } from '../../../bin/child.js';
import { fromRoot, ROOT } from './checkout.ts';
import { stagedCheckout } from './staging.ts';

/** Where a library's own `package.json` waits while npm reads the packed one. */
const SET_ASIDE = 'package.source.json';

export async function prepare(): Promise<void> {
  await copyDist(await stagedCheckout(), ROOT);
}

/** npm has no way to pack other `exports` than those on disk, so they are swapped until `postpack`. */
export async function prepack(dir: string): Promise<void> {
  // npm would find this out after the swap, and then not run `postpack`.
  const destination = process.env.npm_config_pack_destination ?? '.';
  if (!existsSync(destination)) fail(`There is no folder ${destination}. Make it, and pack again.`);
  const packed = join(await stagedCheckout(), 'dist', fromRoot(dir));
  await copyDist(packed, dir);
  await copyFile(join(dir, 'package.json'), join(dir, SET_ASIDE));
  await copyFile(join(packed, 'package.json'), join(dir, 'package.json'));
}

export async function postpack(dir: string): Promise<void> {
  await rename(join(dir, SET_ASIDE), join(dir, 'package.json'));
  await rm(join(dir, 'dist'), { recursive: true });
}

async function copyDist(from: string, to: string): Promise<void> {
  await rm(join(to, 'dist'), { recursive: true, force: true });
  await cp(join(from, 'dist'), join(to, 'dist'), { recursive: true });
}
