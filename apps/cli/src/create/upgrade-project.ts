import { isUtf8 } from 'node:buffer';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { parseJson, replaceFile } from '@yeow/fs-assets';
import { ProjectError } from './project-error.ts';
import { placeScriptTypings } from './typings.ts';
import { specOf, type Tarball, vendoredPathOf } from './vendor.ts';

const SECTIONS = ['dependencies', 'devDependencies'] as const;

type PackageJson = Partial<Record<(typeof SECTIONS)[number], Record<string, unknown>>>;

/** Gives a project these packages in place of those it has. False if `package.json` named them already. */
export async function upgradeProject(dir: string, pack: () => Promise<Tarball[]>): Promise<boolean> {
  const root = resolve(dir);
  const file = join(root, 'package.json');
  const { text, manifest } = await readPackageJson(file);
  const listOf = (name: string): Record<string, unknown> | undefined =>
    SECTIONS.map((section) => manifest[section]).find((list) => list?.[name] !== undefined);
  if (!listOf('yeow') && !existsSync(join(root, 'yeow.json'))) {
    throw new ProjectError(
      `${root} has no yeow.json, and its package.json does not list yeow. Give the folder of a Yeow project.`,
    );
  }

  const tarballs = await pack();
  const stale = tarballs.filter((tarball) => listOf(tarball.name)?.[tarball.name] !== specOf(tarball));
  const obsolete = stale.flatMap(({ name }) => vendoredPathOf(listOf(name)?.[name]) ?? []);
  for (const tarball of stale) {
    manifest.devDependencies ??= {};
    (listOf(tarball.name) ?? manifest.devDependencies)[tarball.name] = specOf(tarball);
  }

  // In this order, package.json names files that exist, wherever this stops.
  try {
    for (const { path, bytes } of tarballs) {
      await mkdir(dirname(join(root, path)), { recursive: true });
      await replaceFile(join(root, path), bytes);
    }
    if (stale.length > 0) await replaceFile(file, formatLike(text, manifest));
    for (const path of obsolete) await rm(join(root, path), { force: true });
  } catch (error) {
    throw new ProjectError(`Cannot write in ${root} (${(error as Error).message}). Correct that, and upgrade again.`);
  }
  if (existsSync(join(root, 'scripts/script-api.d.ts'))) await placeScriptTypings(root);
  return stale.length > 0;
}

async function readPackageJson(file: string): Promise<{ text: string; manifest: PackageJson }> {
  const bytes = await readFile(file).catch(({ code }: NodeJS.ErrnoException) => {
    throw new ProjectError(`Cannot read ${file} (${code}). Give the folder of a project that has a package.json.`);
  });
  try {
    if (!isUtf8(bytes)) throw new Error('it is not UTF-8');
    const text = bytes.toString();
    const manifest = parseJson(text);
    if (!isObject(manifest)) throw new Error('it is not an object');
    const bad = SECTIONS.find((section) => !isObject(manifest[section] ?? {}));
    if (bad) throw new Error(`"${bad}" is not an object`);
    return { text, manifest };
  } catch (error) {
    throw new ProjectError(`${file}: ${(error as Error).message}. Correct it, and upgrade again.`);
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Keeps the indentation and line ends, as npm does. */
function formatLike(original: string, value: unknown): string {
  const indent = /^[ \t]+(?=")/m.exec(original)?.[0] ?? '  ';
  return `${JSON.stringify(value, null, indent)}\n`.replaceAll('\n', original.includes('\r\n') ? '\r\n' : '\n');
}
