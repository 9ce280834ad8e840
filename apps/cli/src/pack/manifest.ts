import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';

/** What packing reads of a `package.json`. */
export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license: string;
  readonly files: readonly string[];
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly peerDependencies?: Readonly<Record<string, string>>;
  readonly exports?: string | Readonly<Record<string, string>>;
}

export function readManifest(dir: string): Manifest {
  return JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8'));
}

/** What npm packs of `dir`, given a `files` field that has no patterns. */
export function publishedFiles(dir: string, files: readonly string[]): string[] {
  return ['package.json', 'README.md', 'LICENSE', ...files]
    .filter((path) => existsSync(join(dir, path)))
    .flatMap((path) => filesAt(dir, path));
}

/** The file at `path`, or all those under it, in a fixed order and without what tools leave there. */
export function filesAt(dir: string, path: string): string[] {
  if (!statSync(join(dir, path)).isDirectory()) return [path];
  return readdirSync(join(dir, path))
    .filter((name) => !['node_modules', '__pycache__', '.DS_Store'].includes(name))
    .sort()
    .flatMap((name) => filesAt(dir, posix.join(path, name)));
}
