import { appendFileSync } from 'node:fs';
import { appendFile, lstat, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { archiveLog, dayOf, pruneArchives } from './log-archive.ts';

const MAX_FILE_BYTES = 32 * 1024 * 1024;
const KEPT_ARCHIVES = 100;
/** Text that may wait for a disk that has stalled. Past it, lines are dropped rather than the tick delayed. */
const MAX_WAITING_LENGTH = 16 * 1024 * 1024;
/** A rotation that fails may first have compressed the whole file, so it is not tried at every line. */
const RETRY_MS = 60_000;

export interface LogFileOptions {
  /** The `logs` folder. */
  readonly dir: string;
  /** Hears of each kind of failure once. */
  warn(message: string): void;
  readonly maxFileBytes?: number;
  readonly keptArchives?: number;
  now?(): Date;
}

/**
 * `latest.log`, rotated before the first line, before a new day's first line, and when it is full. Nothing is touched
 * until there is a line. No failure is final: each later line is a fresh try.
 *
 * rotating-file-stream cannot rotate at a start, ends at its first error, and prunes by a list of paths, which in a
 * copied folder are the original's.
 */
export class LogFile implements AsyncDisposable {
  readonly #options: Required<LogFileOptions>;
  readonly #path: string;
  readonly #reported = new Set<string>();
  #waiting = '';
  #writing: Promise<void> | undefined;
  /** When this run began the file. Undefined while it is still an earlier run's. */
  #day: string | undefined;
  #retryAtMs = 0;
  #hasBegun = false;

  constructor(options: LogFileOptions) {
    this.#options = { maxFileBytes: MAX_FILE_BYTES, keptArchives: KEPT_ARCHIVES, now: () => new Date(), ...options };
    this.#path = join(options.dir, 'latest.log');
  }

  write(line: string): void {
    if (this.#waiting.length + line.length > MAX_WAITING_LENGTH) {
      this.#report(`Lines are missing from ${this.#path}`, 'they came faster than the disk took them');
      return;
    }
    this.#hasBegun = true;
    this.#waiting += line;
    this.#writing ??= this.#drain();
  }

  /** For a process that is about to die, and so cannot wait for its turn. */
  writeLast(line: string): void {
    if (!this.#hasBegun) return;
    try {
      appendFileSync(this.#path, this.#waiting + line);
      this.#waiting = '';
    } catch {
      // A throw here would hide the error that ends the process.
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#writing;
  }

  async #drain(): Promise<void> {
    while (this.#waiting) {
      await this.#rotateIfDue().catch((error: Error) => {
        this.#retryAtMs = this.#options.now().getTime() + RETRY_MS;
        this.#report(`Cannot rotate ${this.#path}`, error.message);
      });
      const lines = this.#waiting;
      this.#waiting = '';
      await mkdir(this.#options.dir, { recursive: true })
        .then(() => appendFile(this.#path, lines))
        .catch((error: Error) => this.#report(`Cannot write ${this.#path}`, error.message));
    }
    this.#writing = undefined;
  }

  async #rotateIfDue(): Promise<void> {
    const { dir, maxFileBytes, keptArchives } = this.#options;
    const now = this.#options.now();
    if (now.getTime() < this.#retryAtMs) return;
    const today = dayOf(now);
    // What keeps the file from being seen keeps it from being written, and is reported there.
    const file = await lstat(this.#path).catch(() => undefined);
    // A link or a device is the operator's own arrangement.
    const isDue = file?.isFile() && file.size > 0 && (this.#day !== today || file.size >= maxFileBytes);
    if (file && isDue) await archiveLog(this.#path, this.#day ?? dayOf(file.mtime));
    this.#day = today;
    if (isDue) await pruneArchives(dir, keptArchives);
  }

  #report(what: string, why: string): void {
    if (this.#reported.has(what)) return;
    this.#reported.add(what);
    this.#options.warn(`${what}: ${why}. The server goes on, and does not report this again.`);
  }
}
