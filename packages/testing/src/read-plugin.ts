import { cp, mkdtempDisposable, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { buildInMemory } from '@yeow/build';
import { entriesOf, type PluginPackage, readPluginPackage, writePluginZip } from '@yeow/fs-assets';
import { pathOf, writeFiles } from './files.ts';
import type { PluginSource } from './server-types.ts';

/** A plugin that is ready to run. */
export interface Parcel {
  readonly pack: PluginPackage;
  /** Writes its zip. */
  saveAs(path: string): Promise<void>;
}

/** What a test has written out is put together in a folder under `scratchDir`. */
export async function readPlugin(source: PluginSource, scratchDir: string): Promise<Parcel> {
  if (typeof source === 'string' || source instanceof URL) {
    const path = pathOf(source);
    const isZip = (await stat(path).catch(() => undefined))?.isFile() ?? /\.zip$/i.test(path);
    if (!isZip) return build(path);
    return {
      pack: await readPluginPackage(dirname(path), basename(path)),
      saveAs: (to) => cp(path, to, { dereference: true }),
    };
  }
  await using scratch = await mkdtempDisposable(join(scratchDir, 'inline-'));
  if ('zip' in source) {
    const saveAs = (to: string): Promise<void> => writePluginZip(to, source.zip);
    await saveAs(join(scratch.path, 'inline.zip'));
    return { pack: await readPluginPackage(scratch.path, 'inline.zip'), saveAs };
  }
  const { code, files, ...manifest } = source;
  await writeFiles(scratch.path, {
    ...files,
    'yeow.json': JSON.stringify({ version: '1.0.0', ...manifest }),
    'src/index.ts': code,
  });
  return await build(scratch.path);
}

async function build(dir: string): Promise<Parcel> {
  const { pack, parts } = await buildInMemory(dir);
  return { pack, saveAs: (to) => writePluginZip(to, entriesOf(parts)) };
}
