import type { Stats } from 'node:fs';
import { Turns } from '@yeow/catalogue';
import type { Clock } from '@yeow/scheduler';
import { type ChokidarOptions, type FSWatcher, watch } from 'chokidar';

const RENEW_AFTER_MS = 500;

export interface WatchListener {
  /** `stats` is `undefined` for what is gone. */
  onChange(path: string, stats: Stats | undefined): void;
  onError(error: unknown): void;
}

const stampOf = (stats: Stats): string =>
  stats.isDirectory() ? 'folder' : [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join();

/**
 * Reports the changes at and below one path. chokidar can go deaf to a folder that is replaced within milliseconds, as
 * a deploy does. So once names have stopped coming and going, it is started afresh, and what it finds then is compared
 * with what it has reported.
 */
export class Watch implements AsyncDisposable {
  readonly #path: string;
  readonly #options: ChokidarOptions;
  readonly #clock: Clock;
  readonly #listener: WatchListener;
  readonly #renewals = new Turns();
  #stamps: Map<string, string> | undefined;
  #watcher: FSWatcher | undefined;
  #timer: Disposable | undefined;
  #stopWaiting = (): void => {};
  #isClosed = false;

  constructor(path: string, options: ChokidarOptions, clock: Clock, listener: WatchListener) {
    this.#path = path;
    this.#options = options;
    this.#clock = clock;
    this.#listener = listener;
  }

  /** Resolves once no later change can be missed. */
  start(): Promise<void> {
    return this.#renewals.take(() => this.#renew()).catch(this.#listener.onError);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#isClosed = true;
    this.#timer?.[Symbol.dispose]();
    this.#stopWaiting();
    await this.#watcher?.close();
  }

  async #renew(): Promise<void> {
    // The old one goes first, or the new one would share its handles.
    await this.#watcher?.close();
    if (this.#isClosed) return;
    const isFirst = this.#stamps === undefined;
    const stamps = this.#stamps ?? new Map<string, string>();
    const unseen = new Set(stamps.keys());
    let isReady = false;
    const note = (path: string, stats?: Stats): void => {
      unseen.delete(path);
      const isKnown = isFirst || (stats && stampOf(stats)) === stamps.get(path);
      if (stats) stamps.set(path, stampOf(stats));
      else stamps.delete(path);
      if (isReady || !isKnown) this.#listener.onChange(path, stats);
    };
    this.#stamps = stamps;
    await new Promise<void>((resolve) => {
      this.#stopWaiting = resolve;
      this.#watcher = watch(this.#path, { ...this.#options, atomic: false, alwaysStat: true })
        .on('all', (event, path, stats) => note(path, event.startsWith('unlink') ? undefined : stats))
        .on('raw', (event) => event === 'rename' && this.#renewSoon())
        .on('error', this.#listener.onError)
        .once('ready', resolve);
    });
    isReady = true;
    if (!this.#isClosed) for (const path of unseen) note(path);
  }

  #renewSoon(): void {
    this.#timer?.[Symbol.dispose]();
    this.#timer = this.#clock.after(RENEW_AFTER_MS, () => void this.start());
  }
}
