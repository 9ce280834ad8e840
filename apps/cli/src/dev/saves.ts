import type { Stats } from 'node:fs';
import { basename, dirname, sep } from 'node:path';
import type { BuildInputs } from '@yeow/build';
import type { Log } from '@yeow/catalogue';
import { isClutter, isWithin, stepsDown, systemClock, Watch } from '@yeow/engine';

/** One save is several events, a moment apart. */
const QUIET_MS = 2;
/** The wait for an input that is gone or empty, as it is half way through many a save. */
const DOUBT_MS = 250;
/** Files that never stop changing are read after this long all the same. */
export const MAX_DELAY_MS = 1000;
const MAX_FOLDERS = 2000;

/** It may be no input, and yet hold types or change what an import means. */
const SOURCE = /\.([cm]?[jt]sx?|json)$/i;

/** Notices saves in a project, and wherever else its build has read. */
export class Saves implements AsyncDisposable {
  readonly #projectDir: string;
  readonly #serverDir: string | undefined;
  readonly #log: Log;
  /** By folder. None is given up: a failed build does not name a folder that has gone, and that may come back. */
  readonly #watches = new Map<string, Watch>();
  readonly #entered = new Set<string>();
  readonly #doubtful = new Set<string>();
  #inputs: BuildInputs = { files: [], folders: [] };
  #settled = Promise.withResolvers<void>();
  #firstChangeAtMs: number | undefined;
  #timer: NodeJS.Timeout | undefined;
  #hasWarned = false;
  #isClosed = false;

  constructor(projectDir: string, serverDir: string, log: Log) {
    this.#projectDir = projectDir;
    this.#serverDir = isWithin(serverDir, projectDir) ? undefined : serverDir;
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
  async follow({ files, folders }: BuildInputs): Promise<void> {
    this.#inputs = { files: files.filter((file) => !file.includes(`${sep}node_modules${sep}`)), folders };
    // It comes first, since what it leaves out needs a watch of its own.
    await this.#watch(this.#projectDir, true);
    const isLeftOut = (folder: string): boolean => this.#isIgnored(this.#projectDir, folder) || !this.#fits(folder);
    await Promise.all([
      ...folders.filter(isLeftOut).map((folder) => this.#watch(folder, true)),
      ...this.#inputs.files
        .map(dirname)
        .filter(isLeftOut)
        .map((folder) => this.#watch(folder, false)),
    ]);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    this.#settled.resolve();
    await Promise.all(this.#watches.values().map((watch) => watch[Symbol.asyncDispose]()));
  }

  async #watch(folder: string, isTree: boolean): Promise<void> {
    if (this.#isClosed || this.#watches.has(folder)) return;
    const ignored = (path: string, stats?: Stats): boolean =>
      stats?.isDirectory() === true && path !== folder && !this.#enter(folder, path);
    const watch = new Watch(folder, isTree ? { ignored } : { depth: 0 }, systemClock, {
      onChange: (path, stats) => this.#hear(path, stats),
      onError: (error) => this.#warn((error as Error).message),
    });
    this.#watches.set(folder, watch);
    await watch.start();
    this.#stir();
  }

  #isIgnored(tree: string, folder: string): boolean {
    const isServers = this.#serverDir !== undefined && isWithin(this.#serverDir, folder);
    return isServers || (stepsDown(tree, folder)?.some(isClutter) ?? true);
  }

  #fits(folder: string): boolean {
    return this.#entered.size < MAX_FOLDERS || this.#entered.has(folder);
  }

  /** Whether to watch a folder that the watch of `tree` has come upon. */
  #enter(tree: string, folder: string): boolean {
    if (this.#isIgnored(tree, folder)) return false;
    if (this.#fits(folder)) this.#entered.add(folder);
    else this.#warn(`the project has more than ${MAX_FOLDERS} folders`);
    return this.#entered.has(folder);
  }

  #hear(path: string, stats: Stats | undefined): void {
    const { files, folders } = this.#inputs;
    const isInput = files.includes(path);
    if (!isInput && isClutter(basename(path))) return;
    if (isInput && !stats?.size) this.#doubtful.add(path);
    else this.#doubtful.delete(path);
    if (isInput || SOURCE.test(path) || folders.some((folder) => isWithin(folder, path))) this.#stir();
  }

  #stir(): void {
    if (this.#isClosed) return;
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
