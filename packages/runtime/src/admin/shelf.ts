import { access, copyFile, mkdir, readdir, rename, rm, rmdir } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { findPluginFiles, type Manifest, PackageError, type PluginPackage, readPluginPackage } from '@yeow/fs-assets';
import { keyOf } from '../plugins/names.ts';
import { download, isUrl, showUrl } from './download.ts';
import { Refusal } from './refusal.ts';

const HOME = 'plugins/Yeow';
const CACHE = `${HOME}/.cache`;
/** Commands take turns, so one name is enough, and what a crash leaves behind is overwritten. */
const STAGED = `${CACHE}/.incoming`;

/** A plugin's zips that a start of the server would find. */
export interface Copies {
  readonly packs: PluginPackage[];
  /** Why each of those cannot be read that, by its file's name, is the plugin's. */
  readonly damaged: Map<string, PackageError>;
}

/** The plugins' zips in a server's folder. Paths are relative to that folder. It never overwrites an installed file. */
export class Shelf {
  readonly #dir: string;
  readonly #stop: AbortSignal;

  /** Aborting `stop` ends a download. */
  constructor(serverDir: string, stop: AbortSignal) {
    this.#dir = serverDir;
    this.#stop = stop;
  }

  /** Reads a zip where it is, or from a download that stays in the cache. */
  async read(source: string): Promise<PluginPackage> {
    if (!isUrl(source)) return readPluginPackage(this.#dir, source);
    const pack = await this.stage(source);
    const file = `${CACHE}/${pack.manifest.name}.yeow.zip`;
    await rename(this.#at(STAGED), this.#at(file));
    return { ...pack, file };
  }

  /** Copies or downloads a zip, and checks it. `place` then installs that very copy. */
  async stage(source: string): Promise<PluginPackage> {
    await mkdir(this.#at(CACHE), { recursive: true });
    try {
      if (isUrl(source)) await download(source, this.#at(STAGED), this.#stop);
      else {
        await readPluginPackage(this.#dir, source);
        await copyFile(this.#at(source), this.#at(STAGED));
      }
      return await readPluginPackage(this.#dir, STAGED);
    } catch (error) {
      await this.unstage();
      throw error instanceof PackageError
        ? new PackageError(error.message.replace(STAGED, () => showUrl(source)))
        : error;
    }
  }

  unstage(): Promise<void> {
    return rm(this.#at(STAGED), { force: true });
  }

  async place(pack: PluginPackage): Promise<PluginPackage> {
    const file = `${HOME}/${fileNameOf(pack.manifest)}`;
    if (await this.exists(file)) throw new Refusal(`${file} is in the way. Move it elsewhere, and try again.`);
    await rename(this.#at(STAGED), this.#at(file));
    return { ...pack, file };
  }

  /** The files in `skipped` are not opened. */
  async installed(name: string, skipped: readonly string[] = []): Promise<Copies> {
    const copies: Copies = { packs: [], damaged: new Map() };
    for (const file of (await findPluginFiles(this.#dir)).zips) {
      if (skipped.includes(file)) continue;
      try {
        const pack = await this.read(file);
        if (keyOf(pack.manifest.name) === keyOf(name)) copies.packs.push(pack);
      } catch (error) {
        const stem = basename(file).replace(/(-v?\d.*)?\.(yeow\.zip|jar)$/i, '');
        if (keyOf(stem) === keyOf(name)) copies.damaged.set(file, error as PackageError);
      }
    }
    return copies;
  }

  async dataFoldersOf({ name }: Manifest): Promise<string[]> {
    const entries = (await this.exists('plugins')) ? await readdir(this.#at('plugins')) : [];
    return entries.filter((entry) => keyOf(entry) === keyOf(name)).map((entry) => `plugins/${entry}`);
  }

  /** Moves files and folders into a new backup folder, all or none. `restore` moves them back. */
  async backUp(paths: readonly string[]): Promise<{ folder: string; restore(): Promise<void> }> {
    const folder = `${HOME}/.backup/${new Date().toISOString().replace(/[:.]/g, '-')}`;
    const undo = new AsyncDisposableStack();
    await mkdir(this.#at(folder), { recursive: true });
    undo.defer(() => rmdir(this.#at(folder)).catch(() => {}));
    try {
      for (const path of paths) {
        let copy = `${folder}/${basename(path)}`;
        while (await this.exists(copy)) copy = join(dirname(copy), `_${basename(copy)}`);
        await rename(this.#at(path), this.#at(copy));
        undo.defer(() => rename(this.#at(copy), this.#at(path)));
      }
    } catch (error) {
      await undo.disposeAsync();
      throw error;
    }
    return { folder, restore: () => undo.disposeAsync() };
  }

  remove(file: string): Promise<void> {
    return rm(this.#at(file));
  }

  exists(path: string): Promise<boolean> {
    return access(this.#at(path)).then(
      () => true,
      () => false,
    );
  }

  #at(path: string): string {
    return resolve(this.#dir, path);
  }
}

/** The manifest has made sure that the name is safe in a path, but a version may be any text. */
function fileNameOf({ name, version }: Manifest): string {
  return `${[name, version.replace(/[^\w.+-]/g, '_').slice(0, 64)].filter(Boolean).join('-')}.yeow.zip`;
}
