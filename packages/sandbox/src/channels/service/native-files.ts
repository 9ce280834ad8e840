import type * as Crypto from 'node:crypto';
import type * as Fs from 'node:fs';
import { join, posix } from 'node:path';
import { isObject, type Json } from '@yeow/frames';
import { type Assets, declaredHashes, entryName } from '@yeow/fs-assets/files';
import { loadLibrary } from '../../library.ts';

const MAX_FILES = 10_000;
const MAX_MIB = 1024;

/** The files of a native service for one platform. */
export interface Program {
  /** Each file's path in the zip, by its path in the service's folder. */
  readonly files: ReadonlyMap<string, string>;
  readonly entry: string;
  readonly isSingleFile: boolean;
}

/** Picks from `platforms` by `arch`, which is `<os>-<arch>`. Throws if there is nothing there to run. */
export function chooseProgram(platforms: Json | undefined, arch: string, assets: Assets): Program {
  if (!isObject(platforms)) throw new Error('Bad frame: "platforms" must be an object, such as {"linux-x64": path}');
  const choice = platforms[arch] ?? platforms[arch.split('-')[0] as string];
  if (choice === undefined) throw new Error(`No binary for platform: ${arch}`);
  const { file, dir, entry } = isObject(choice) ? choice : { file: choice, dir: undefined, entry: undefined };

  let program: Program;
  if (typeof file === 'string') {
    const name = posix.basename(entryName(file));
    program = { files: new Map([[name, entryName(file)]]), entry: name, isSingleFile: true };
  } else if (typeof dir === 'string' && typeof entry === 'string') {
    const files = new Map(assets.list(dir).map((path) => [path.slice(entryName(dir).length + 1), path]));
    if (!files.has(entryName(entry))) throw new Error(`Asset not found: ${posix.join(dir, entry)}`);
    program = { files, entry: entryName(entry), isSingleFile: false };
  } else throw new Error(`Bad frame: the entry of "platforms" for ${arch} must be a path, {file} or {dir, entry}`);

  const bytes = program.files.values().reduce((sum, path) => sum + assets.size(path), 0);
  if (program.files.size > MAX_FILES || bytes > MAX_MIB * 2 ** 20) {
    throw new Error(`A native service can have ${MAX_FILES} files, of ${MAX_MIB} MiB together.`);
  }
  return program;
}

/**
 * Writes the program into `folder`. Gives the files that the manifest's `native` does not vouch for, and throws if a
 * single file that it lists has another hash.
 */
export function extractProgram(program: Program, assets: Assets, native: readonly unknown[], folder: string): string[] {
  const declared = declaredHashes(native);
  const unverified: string[] = [];
  for (const [name, path] of program.files) {
    const hash = extractFile(assets.slices(path), folder, name);
    const expected = declared.get(path);
    if (hash === expected) continue;
    if (program.isSingleFile && expected !== undefined) {
      throw new Error(`${path} has the SHA-256 ${hash}, but yeow.json declares ${expected}. Build the plugin again.`);
    }
    unverified.push(path);
  }
  return unverified;
}

/** Gives its SHA-256. It never makes `folder` itself, which the main thread may just have removed. */
function extractFile(slices: Iterable<Buffer>, folder: string, name: string): string {
  const fs = loadLibrary<typeof Fs>('node:fs');
  const hash = loadLibrary<typeof Crypto>('node:crypto').createHash('sha256');
  let parent = folder;
  for (const part of name.split('/').slice(0, -1)) {
    parent = join(parent, part);
    if (!fs.existsSync(parent)) fs.mkdirSync(parent);
  }
  const file = fs.openSync(join(folder, name), 'wx', 0o700);
  try {
    for (const slice of slices) {
      hash.update(slice);
      fs.writeFileSync(file, slice);
    }
  } finally {
    fs.closeSync(file);
  }
  return hash.digest('hex');
}
