import { type FSWatcher, statSync, watch } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join, sep } from 'node:path';
import type { BuildInputs } from '@yeow/build';
import type { Log } from '@yeow/catalogue';

/** One save is several events, a moment apart. */
const QUIET_MS = 2;
/** The wait for an input that is gone or empty, as it is half way through many a save. */
const DOUBT_MS = 250;
/** Files that never stop changing are read after this long all the same. */
export const MAX_DELAY_MS = 1000;
const MAX_FOLDERS = 2000;

/** It may be no input, and yet hold types or change what an import means. */
const SOURCE = /\.([cm]?[jt]sx?|json)$/i;
const CLUTTER = /^[.#]|~$|^node_modules$/;

const isBelow = (path: string, folder: string): boolean => path.startsWith(folder + sep);

/**
 * Notices saves in a project, and wherever else its build has read. It watches folders, which outlast a file that an
 * editor replaces. chokidar holds back a change that comes within 50 ms of another, which is longer than a reload.
 */
export class Saves implements Disposable {
  readonly #projectDir: string;
  readonly #serverDir: string;
  readonly #log: Log;
  /** By `identityOf`. */
  readonly #watchers = new Map<string, FSWatcher>();
  readonly #doubtful = new Set<string>();
  #inputs: BuildInputs = { files: [], folders: [] };
  #settled = Promise.withResolvers<void>();
  #firstChangeAtMs: number | undefined;
  #timer: NodeJS.Timeout | undefined;
  #hasWarned = false;
  #isClosed = false;

  constructor(projectDir: string, serverDir: string, log: Log) {
    this.#projectDir = projectDir;
    this.#serverDir = serverDir;
    this.#log = log;
  }

  /** Whether anything has changed since `next` last resolved. */
  get hasMore(): boolean {
    return this.#firstChangeAtMs !== undefined;
  }

  /** Waits until files have changed and are fit to read. Gives when that began, or nothing once it is disposed. */
  async next(): Promise<number | undefined> {
    if (!this.#isClosed) await this.#settled.promise;
    if (this.#isClosed) return undefined;
    const atMs = this.#firstChangeAtMs;
    clearTimeout(this.#timer);
    this.#settled = Promise.withResolvers();
    this.#firstChangeAtMs = undefined;
    this.#doubtful.clear();
    return atMs;
  }

  /** Watches what a build depended on. A folder that is new here counts as changed, since it was read unwatched. */
  async follow(inputs: BuildInputs): Promise<void> {
    const files = inputs.files.filter((file) => !file.includes(`${sep}node_modules${sep}`));
    this.#inputs = { ...inputs, files };
    const wanted = new Map(await Promise.all((await this.#folders()).map(identityOf)));
    if (this.#isClosed) return;
    for (const [identity, watcher] of this.#watchers) {
      if (wanted.delete(identity)) continue;
      watcher.close();
      this.#watchers.delete(identity);
    }
    for (const [identity, folder] of wanted) this.#watch(identity, folder);
  }

  [Symbol.dispose](): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    for (const watcher of this.#watchers.values()) watcher.close();
    this.#settled.resolve();
  }

  async #folders(): Promise<string[]> {
    const trees = new Set([...this.#inputs.folders, this.#projectDir]);
    // A set's iterator reaches what is added meanwhile.
    for (const folder of trees) {
      if (trees.size > MAX_FOLDERS) break;
      for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
        const path = join(folder, entry.name);
        if (entry.isDirectory() && !CLUTTER.test(entry.name) && path !== this.#serverDir) trees.add(path);
      }
    }
    const folders = [...new Set([...this.#inputs.files.map(dirname), ...trees])];
    if (folders.length > MAX_FOLDERS) this.#warn(`the project has more than ${MAX_FOLDERS} folders`);
    return folders.slice(0, MAX_FOLDERS);
  }

  #watch(identity: string, folder: string): void {
    const fail = ({ code, message }: NodeJS.ErrnoException): void => {
      if (code !== 'ENOENT') this.#warn(message);
    };
    try {
      const watcher = watch(folder, (_, name) => this.#hear(join(folder, name ?? '')));
      this.#watchers.set(identity, watcher.on('error', fail));
      this.#stir();
    } catch (error) {
      fail(error as NodeJS.ErrnoException);
    }
  }

  #hear(path: string): void {
    const { files, folders } = this.#inputs;
    const isInput = files.includes(path) || [...files, ...folders].some((input) => isBelow(input + sep, path));
    if (!isInput && CLUTTER.test(basename(path))) return;
    const kind = kindOf(path);
    if (isInput && kind === 'nothing') this.#doubtful.add(path);
    else this.#doubtful.delete(path);
    if (isInput || kind === 'folder' || SOURCE.test(path) || folders.some((it) => isBelow(path, it))) this.#stir();
  }

  #stir(): void {
    const nowMs = performance.now();
    this.#firstChangeAtMs ??= nowMs;
    const waitMs = this.#doubtful.size > 0 ? DOUBT_MS : QUIET_MS;
    clearTimeout(this.#timer);
    const leftMs = Math.max(0, this.#firstChangeAtMs + MAX_DELAY_MS - nowMs);
    this.#timer = setTimeout(this.#settled.resolve, Math.min(waitMs, leftMs));
  }

  #warn(cause: string): void {
    if (!this.#hasWarned) this.#log.warn(`Some saves may go unnoticed: ${cause}.`);
    this.#hasWarned = true;
  }
}

/** Tells a folder from one that has taken its place. For one that is missing, its nearest ancestor stands in. */
async function identityOf(folder: string): Promise<[identity: string, folder: string]> {
  const stats = await stat(folder).catch(() => undefined);
  if (!stats?.isDirectory() && dirname(folder) !== folder) return identityOf(dirname(folder));
  return [[folder, stats?.ino, stats?.birthtimeMs].join(), folder];
}

function kindOf(path: string): 'folder' | 'file' | 'nothing' {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return 'folder';
    return stats.size > 0 ? 'file' : 'nothing';
  } catch {
    return 'nothing';
  }
}
