import type { Stats } from 'node:fs';
import { join } from 'node:path';
import type { Log } from '@yeow/catalogue';
import type { Clock } from '@yeow/scheduler';
import { type FSWatcher, watch } from 'chokidar';
import { messageOf } from './fault.ts';
import { isClutter, SCRIPTS_FOLDER, stepsDown } from './names.ts';

/** How long files must be left alone before they are read. */
export const QUIET_MS = 150;
/** The same for a file that is gone or empty, as it is half way through many a save or upload. */
export const DOUBT_MS = 1000;

/** The changes under one name of the scripts folder, which have yet to settle. */
interface Stir {
  readonly paths: Set<string>;
  readonly doubtful: Set<string>;
  timer?: Disposable;
}

export interface WatcherOptions {
  readonly clock: Clock;
  readonly log: Log;
  onSettled(paths: readonly string[]): void;
}

/** Tells which files have changed, once they have stopped changing. */
export class Watcher implements AsyncDisposable {
  readonly #folder: string;
  readonly #options: WatcherOptions;
  readonly #stirs = new Map<string, Stir>();
  readonly #watchers = new Map<string, FSWatcher>();
  readonly #closing = Promise.withResolvers<void>();
  #isClosed = false;
  #hasWarned = false;

  constructor(folder: string, options: WatcherOptions) {
    this.#folder = folder;
    this.#options = options;
  }

  get unsettled(): string[] {
    return [...this.#stirs.values()].flatMap(({ paths }) => [...paths]);
  }

  /** Resolves once no change in the scripts folder can be missed. */
  start(): Promise<void> {
    return this.#watch(this.#folder, (path, stats) => this.#isIgnored(path, stats));
  }

  /** Sets the files that scripts import from elsewhere. Those of packages are not watched. */
  async follow(files: readonly string[]): Promise<void> {
    const wanted = new Set(files.filter((file) => !/[\\/]node_modules[\\/]/.test(file) && !this.#covers(file)));
    for (const [path, watcher] of this.#watchers) {
      if (path === this.#folder || wanted.delete(path)) continue;
      this.#watchers.delete(path);
      await watcher.close();
    }
    await Promise.all(
      [...wanted].map((file) => this.#watch(file, (path, stats) => path !== file && !!stats?.isFile())),
    );
    // They were read before they were watched.
    if (wanted.size > 0 && !this.#isClosed) this.#options.onSettled([...wanted]);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#isClosed = true;
    this.#closing.resolve();
    for (const { timer } of this.#stirs.values()) timer?.[Symbol.dispose]();
    await Promise.all([...this.#watchers.values()].map((watcher) => watcher.close()));
  }

  async #watch(path: string, ignored: (path: string, stats?: Stats) => boolean): Promise<void> {
    if (this.#isClosed) return;
    const watcher = watch(path, { ignored, ignoreInitial: true, atomic: false, alwaysStat: true });
    this.#watchers.set(path, watcher);
    watcher.on('all', (event, path, stats) => this.#stir(path, event.startsWith('unlink') || stats?.size === 0));
    watcher.on('error', (error) => this.#warn(error));
    await Promise.race([new Promise<void>((ready) => watcher.once('ready', ready)), this.#closing.promise]);
  }

  #covers(file: string): boolean {
    return stepsDown(this.#folder, file) !== undefined && !this.#isIgnored(file);
  }

  #isIgnored(path: string, stats?: Stats): boolean {
    const steps = stepsDown(this.#folder, path);
    if (!steps || steps.some(isClutter)) return true;
    return steps.length > 1 && !!stats?.isFile() && !/\.(?:[cm]?[jt]s|json|py)$/i.test(path);
  }

  #stir(path: string, isDoubtful: boolean): void {
    const [name] = stepsDown(this.#folder, path) ?? [];
    const key = name === undefined ? path : join(this.#folder, name);
    const stir = this.#stirs.get(key) ?? { paths: new Set(), doubtful: new Set() };
    this.#stirs.set(key, stir);
    stir.paths.add(path);
    if (isDoubtful) stir.doubtful.add(path);
    else stir.doubtful.delete(path);
    stir.timer?.[Symbol.dispose]();
    stir.timer = this.#options.clock.after(stir.doubtful.size > 0 ? DOUBT_MS : QUIET_MS, () => {
      this.#stirs.delete(key);
      this.#options.onSettled([...stir.paths]);
    });
  }

  #warn(error: unknown): void {
    if (this.#hasWarned) return;
    this.#hasWarned = true;
    this.#options.log.warn(`Changes in ${SCRIPTS_FOLDER}/ may go unnoticed, so use /qs reload: ${messageOf(error)}`);
  }
}
