import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Compilation, Source } from './discovery.ts';
import { messageOf, ScriptFault } from './fault.ts';
import { followLinks, kindOf } from './file-finder.ts';
import { isClutter, isPython, nameIn, SCRIPTS_FOLDER } from './names.ts';
import { SourceReader } from './source-text.ts';

export const MAX_FILES = 2000;

/** What the interpreter has no use for: other scripts' code, and native or compiled code. */
const isUseless = (name: string): boolean => isClutter(name) || /\.(?:[cm]?[jt]s|py[cdi]|so|dll|dylib)$/i.test(name);

/** Windows takes a module's ending in any letter case. */
const withPlainEnding = (name: string): string => name.replace(/\.py$/i, '.py');

/** Reads a Python script: its file or all of its folder, and the shared code that it names. */
export async function gatherPython({ id, path, entry }: Source, serverDir: string): Promise<Compilation> {
  const scriptsDir = join(serverDir, SCRIPTS_FOLDER);
  const reader = new SourceReader();
  const files = new Map<string, Uint8Array>();
  const inputs: string[] = [];
  /** The names that begin with `_` in its code. An `import` can be computed, so any mention counts. */
  const mentioned = new Set<string>();

  /** `above` are the folders that led here, by where they really are. */
  async function gather(at: string, above: readonly string[]): Promise<void> {
    const kind = await kindOf(at);
    if (kind === 'file' || at === entry) return read(at);
    const real = await followLinks(at);
    if (kind !== 'folder' || above.includes(real)) return;
    const names = await readdir(at);
    // A virtual environment is for the author's tools.
    if (at !== path && names.includes('pyvenv.cfg')) return;
    for (const name of names.sort()) if (!isUseless(name)) await gather(join(at, name), [...above, real]);
  }

  async function read(file: string): Promise<void> {
    const name = nameIn(serverDir, file);
    if (files.size === MAX_FILES)
      throw new ScriptFault(`${name}: a Python script may have ${MAX_FILES} files at most.`);
    // chokidar follows a link to a folder well, but loses a link to a file once that is replaced.
    inputs.push(file === path ? await followLinks(file) : file);
    const bytes = await reader.readBytes(file, name);
    // A small buffer is a view of a shared pool, all of which a worker would be sent.
    files.set(withPlainEnding(nameIn(scriptsDir, file)), new Uint8Array(bytes));
    if (isPython(file)) for (const [word] of bytes.toString().matchAll(/(?<![\w.])_\w+/g)) mentioned.add(word);
  }

  try {
    await gather(path, []);
    const folders = new Set(await readdir(scriptsDir));
    // A set is gone through in order, with what is added meanwhile.
    for (const name of mentioned) {
      if (isClutter(name)) continue;
      // What the script lacks may yet come there.
      inputs.push(join(scriptsDir, name));
      if (folders.has(name)) await gather(join(scriptsDir, name), []);
    }
    return { inputs, program: { language: 'python', id, entry: withPlainEnding(nameIn(scriptsDir, entry)), files } };
  } catch (error) {
    const unreadable = `${nameIn(serverDir, path)}: cannot be read (${messageOf(error)}).`;
    return { inputs, fault: error instanceof ScriptFault ? error.message : unreadable };
  }
}
