import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Json } from '../chunks/block-entities/json.ts';
import type { Log } from '../log.ts';
import { unlessAbsent } from './absence.ts';
import { readJson } from './json-file.ts';
import { entriesOfZip, type PackEntry } from './pack-zip.ts';

/** Until 1.21 the folder's name was the plural. */
const ADVANCEMENT = /^data\/([^/]+)\/(advancements?)\/(.+)\.json$/i;
const DATA_FILE = /^data\/[^/]+\/([^/]+)\/.+\.(?:json|mcfunction|nbt)$/i;

export interface PackFile {
  readonly path: string;
  /** As its place in the pack spells it, which may be no valid key. */
  readonly key: string;
  readonly json: Json;
}

/** What starts with a dot is an editor's or a file manager's. */
const isHidden = (name: string): boolean => /(^|\/)\./.test(name);
const isAdvancement = (name: string): boolean => ADVANCEMENT.test(name) && !isHidden(name);

async function* entriesOf(pack: string, isWanted: (name: string) => boolean): AsyncGenerator<PackEntry> {
  const found = await stat(pack);
  if (found.isFile() && /\.zip$/i.test(pack)) yield* entriesOfZip(pack, isWanted);
  if (!found.isDirectory()) return;
  const inData = (await unlessAbsent(readdir(join(pack, 'data'), { recursive: true }))) ?? [];
  const names = inData.map((name) => `data/${name.replaceAll('\\', '/')}`);
  for (const name of names.filter(isWanted).sort()) yield { name, read: () => readJson(join(pack, name)) };
}

/** The advancements in a world's `datapacks`, pack by pack in the order of their names. */
export async function advancementFiles(world: string, log: Log): Promise<PackFile[]> {
  const skip = (what: string) => (error: Error) => void log.warn(`${what} is left out: ${error.message}.`);

  /** Those of the older folder come first, so that the newer stand in for them. */
  async function filesOf(pack: string): Promise<PackFile[]> {
    const [older, newer]: [PackFile[], PackFile[]] = [[], []];
    for await (const { name, read } of entriesOf(pack, isAdvancement)) {
      const [, namespace, folder, stem] = ADVANCEMENT.exec(name) ?? [];
      const [path, key] = [join(pack, name), `${namespace}:${stem}`];
      const files = folder === 'advancement' ? newer : older;
      await read().then((json) => files.push({ path, key, json }), skip(`${path}: the advancement ${key}`));
    }
    return [...older, ...newer];
  }

  const folder = join(world, 'datapacks');
  const packs: PackFile[][] = [];
  for (const pack of (await packsIn(folder).catch(skip(folder))) ?? []) {
    packs.push((await filesOf(pack).catch(skip(pack))) ?? []);
  }
  return packs.flat();
}

/** By a pack's path, how many files it has of each kind but advancements, such as `function` or `loot_table`. */
export async function unreadFiles(world: string): Promise<Map<string, Map<string, number>>> {
  const packs = new Map<string, Map<string, number>>();
  // `advancementFiles` says why a pack or the folder cannot be read.
  for (const pack of await packsIn(join(world, 'datapacks')).catch(() => [])) {
    const counts = new Map<string, number>();
    const countAndPass = (name: string): false => {
      const [, kind] = DATA_FILE.exec(name) ?? [];
      if (kind && !ADVANCEMENT.test(name) && !isHidden(name)) counts.set(kind, (counts.get(kind) ?? 0) + 1);
      return false;
    };
    await Array.fromAsync(entriesOf(pack, countAndPass)).catch(() => {});
    if (counts.size > 0) packs.set(pack, counts);
  }
  return packs;
}

async function packsIn(folder: string): Promise<string[]> {
  const names = (await unlessAbsent(readdir(folder))) ?? [];
  return names
    .filter((name) => !isHidden(name))
    .sort()
    .map((name) => join(folder, name));
}
