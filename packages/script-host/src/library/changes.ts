import type { Stats } from 'node:fs';
import { join } from 'node:path';
import type { Log } from '@yeow/catalogue';
import type { Clock } from '@yeow/scheduler';
import type { ChokidarOptions } from 'chokidar';
import { messageOf } from './fault.ts';
import { isClutter, SCRIPTS_FOLDER, stepsDown } from './names.ts';
import { Watch } from './watch.ts';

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

export interface ChangesOptions {
  readonly clock: Clock;
  readonly log: Log;
  readonly isWatching: boolean;
  onSettled(paths: readonly string[]): void;
}

/** Tells which files have changed, once they have stopped changing. */
export class Changes implements AsyncDisposable {
  readonly #folder: string;
  readonly #options: ChangesOptions;
  readonly #stirs = new Map<string, Stir>();
  readonly #watches = new Map<string, Watch>();
  #isClosed: boolean;
  #hasWarned = false;

  constructor(folder: string, options: ChangesOptions) {
    this.#folder = folder;
    this.#options = options;
    this.#isClosed = !options.isWatching;
  }

  get unsettled(): string[] {
    return [...this.#stirs.values()].flatMap(({ paths }) => [...paths]);
  }

  /** Resolves once no change in the scripts folder can be missed. */
  start(): Promise<void> {
    return this.#watch(this.#folder, { ignored: (path, stats) => this.#isIgnored(path, stats) });
  }

  /** Sets the files that scripts import from elsewhere. Those of packages are not watched. */
  async follow(files: readonly string[]): Promise<void> {
    const wanted = new Set(files.filter((file) => !/[\\/]node_modules[\\/]/.test(file) && !this.#covers(file)));
    for (const [path, watch] of this.#watches) {
      if (path === this.#folder || wanted.delete(path)) continue;
      this.#watches.delete(path);
      await watch[Symbol.asyncDispose]();
    }
    await Promise.all([...wanted].map((file) => this.#watch(file, { depth: 0 })));
    // They were read before they were watched.
    if (wanted.size > 0 && !this.#isClosed) this.#options.onSettled([...wanted]);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#isClosed = true;
    for (const { timer } of this.#stirs.values()) timer?.[Symbol.dispose]();
    await Promise.all([...this.#watches.values()].map((watch) => watch[Symbol.asyncDispose]()));
  }

  async #watch(path: string, options: ChokidarOptions): Promise<void> {
    if (this.#isClosed) return;
    const watch = new Watch(path, options, this.#options.clock, {
      onChange: (changed, stats) => this.#stir(changed, !stats || (stats.isFile() && stats.size === 0)),
      onError: (error) => this.#warn(error),
    });
    this.#watches.set(path, watch);
    await watch.start();
  }

  #covers(file: string): boolean {
    return stepsDown(this.#folder, file) !== undefined && !this.#isIgnored(file);
  }

  #isIgnored(path: string, stats?: Stats): boolean {
    const steps = stepsDown(this.#folder, path);
    if (!steps || steps.some(isClutter)) return true;
    return steps.length > 1 && !!stats?.isFile() && !/\.(?:[cm]?[jt]s|json|py|txt|csv|toml|ya?ml|ini|xml)$/i.test(path);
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
