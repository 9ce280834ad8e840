import { readdir, readlink } from 'node:fs/promises';
import { basename, dirname, join, parse, resolve } from 'node:path';
import type { Program } from '../program.ts';
import { messageOf, ScriptFault } from './fault.ts';
import { FileFinder, followLinks, kindOf } from './file-finder.ts';
import { packEntry } from './manifest.ts';
import { byKey, isClutter, isJavaScript, isPython, keyOf, nameIn, SCRIPTS_FOLDER } from './names.ts';

/** A script that can be compiled. */
export interface Source {
  readonly id: string;
  /** Its file or folder. */
  readonly path: string;
  readonly entry: string;
  /** Where an import without `./` is looked for. */
  readonly importRoot?: string | undefined;
}

/** `inputs` are the paths of the files and folders that were read, or looked for in vain. */
export type Compilation = { readonly inputs: readonly string[] } & ({ program: Program } | { fault: string });

/** A script whose files do not say what to compile. */
export interface Muddle extends Pick<Source, 'id' | 'path'> {
  readonly fault: string;
}

export type Found = Source | Muddle;

/** Something that was meant as a script, but is none. */
export interface Stray extends Pick<Source, 'path'> {
  readonly notice: string;
  /** The file that it links to, which is not there. */
  readonly target?: string;
}

/** What the scripts folder holds. Scripts are by key, in order. */
export async function discover(serverDir: string): Promise<{ scripts: Map<string, Found>; strays: Stray[] }> {
  const folder = join(serverDir, SCRIPTS_FOLDER);
  const names = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw error;
  });
  const paths = names.sort().flatMap((name) => (isClutter(name) ? [] : join(folder, name)));
  const all = (await Promise.all(paths.map((path) => identify(path, serverDir)))).filter((it) => it !== undefined);
  const namesakes = Map.groupBy(
    all.filter((it) => 'id' in it),
    ({ id }) => keyOf(id),
  );
  const scripts = new Map<string, Found>();
  for (const [key, [first, ...others]] of [...namesakes].sort(([a], [b]) => byKey(a, b))) {
    if (first) scripts.set(key, others.length === 0 ? first : clash(first, others, serverDir));
  }
  return { scripts, strays: all.filter((it) => 'notice' in it) };
}

function clash(first: Found, others: Found[], serverDir: string): Muddle {
  const names = [first, ...others].map(({ path }) => nameIn(serverDir, path)).join(' and ');
  return { id: first.id, path: first.path, fault: `${names} have the same id, "${first.id}". Rename or remove one.` };
}

/** What a file or folder is. `undefined` if it has nothing to do with scripts. */
export async function identify(path: string, serverDir: string): Promise<Found | Stray | undefined> {
  const name = nameIn(serverDir, path);
  const kind = await kindOf(path);
  if (kind === 'folder') {
    return identifyFolder(path, name).catch((error) => {
      const fault = error instanceof ScriptFault ? error.message : `${name}: cannot be read (${messageOf(error)}).`;
      return { id: basename(path), path, fault };
    });
  }
  if ((isJavaScript(path) || isPython(path)) && kind === 'file') return { id: parse(path).name, path, entry: path };
  const link = kind === undefined && (await readlink(path).catch(() => undefined));
  if (link) {
    const target = resolve(await followLinks(dirname(path)), link);
    return { path, target, notice: `${name}: it is a link to ${target}, which is not there.` };
  }
  const advice = ADVICE.find(([pattern]) => pattern.test(basename(path)))?.[1];
  return advice === undefined ? undefined : { path, notice: `${name}: ${advice}` };
}

const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/\.(?:mcpack|mcaddon|zip)$/i, "an archive is not read. Unzip it, and put the behaviour pack's folder here."],
  [/^manifest\.json$/i, 'a behaviour pack needs a folder of its own. Move its files into one.'],
  [/\.(?:m?[jt]s\.txt|c[jt]s|[jt]sx)$/i, "a script's name must end in .js or .ts. Rename it."],
  [/\.(?:py\.txt|py[cw])$/i, "a Python script's name must end in .py. Rename it."],
];

async function identifyFolder(path: string, name: string): Promise<Source | Stray | undefined> {
  const id = basename(path);
  const names = (await readdir(path)).sort();
  const manifest = names.find((file) => /^manifest\.json$/i.test(file));
  const entry = manifest && (await packEntry(join(path, manifest), `${name}/${manifest}`));
  if (entry) return { id, path, entry, importRoot: await new FileFinder().spell(join(path, 'scripts')) };

  const [main, ...more] = names.filter((file) => /^main\.(?:m?[jt]s|py)$/i.test(file));
  if (more.length > 0) throw new ScriptFault(`${name}: ${[main, ...more].join(' and ')} are both entries. Keep one.`);
  if (main) return { id, path, entry: join(path, main), importRoot: path };

  if (manifest)
    return { path, notice: `${name}/${manifest}: no module is of type "script", so there is nothing to run.` };
  if (id.startsWith('_')) return undefined;
  const advice = 'Add one. If it holds code that scripts share, begin its name with _.';
  return { path, notice: `${name}: the folder has no main.js, main.ts, main.py or manifest.json. ${advice}` };
}
