import { globSync, readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join, relative, resolve, sep } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../../../../..');

/** The packages that are packed besides the root, by their folders. */
export const LIBRARIES = ['packages/api', 'packages/testing'] as const;
export type Library = (typeof LIBRARIES)[number];

/** Contents by relative path, with `/` on every platform. */
export type Files = Record<string, string | Uint8Array>;

export const fromRoot = (file: string): string => relative(ROOT, file).replaceAll(sep, '/');

/** The modules of the workspace packages that match `folders`, without their tests. */
export function sourcesOf(folders: string): string[] {
  return globSync(`${folders}/src/**/*.ts`, { cwd: ROOT })
    .filter((file) => !/\.test(kit)?\.ts$/.test(file))
    .map((file) => file.replaceAll(sep, '/'))
    .sort();
}

export function readFiles(dir: string, paths: readonly string[]): Files {
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(dir, path))]));
}

export function within(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([path, contents]) => [`${folder}/${path}`, contents]));
}

export async function writeFiles(dir: string, files: Files): Promise<void> {
  for (const [path, contents] of Object.entries(files)) {
    await mkdir(dirname(join(dir, path)), { recursive: true });
    await writeFile(join(dir, path), contents);
  }
}
