import { readFile } from 'node:fs/promises';
import type { Log } from '@yeow/catalogue';
import { replaceFile } from '@yeow/fs-assets';

export const MAX_HISTORY_LINES = 1000;
const MAX_LINE_LENGTH = 2048;
const HEADER = '# Yeow console history, version 1';

/** A line that begins with a space is left out, as in a shell, so that a secret can be typed. */
export function isRemembered(line: string): boolean {
  return /^\S/.test(line) && line.length <= MAX_LINE_LENGTH && !/\p{Cc}/u.test(line);
}

/** The console's history on disk, oldest first. In memory it is newest first, as readline has it. */
export class HistoryFile implements AsyncDisposable {
  readonly #path: string;
  readonly #log: Log;
  #mayWrite = false;
  #hasFailed = false;
  #unsaved: readonly string[] | undefined;
  #saving: Promise<void> | undefined;

  constructor(path: string, log: Log) {
    this.#path = path;
    this.#log = log;
  }

  /** A file that cannot be read gives no lines, and is not written either. */
  async load(): Promise<string[]> {
    try {
      const text = await readFile(this.#path, 'utf8').catch((error: NodeJS.ErrnoException) => {
        if (error.code === 'ENOENT') return '';
        throw error;
      });
      const [header, ...lines] = text.trim().split(/\s*[\r\n]\s*/);
      if (header && header.toLowerCase() !== HEADER.toLowerCase()) throw new Error(`it does not begin "${HEADER}"`);
      this.#mayWrite = true;
      return lines.filter(isRemembered).slice(-MAX_HISTORY_LINES).reverse();
    } catch (error) {
      this.#log.warn(`Cannot read ${this.#path}: ${(error as Error).message}. Move it away to keep a history again.`);
      return [];
    }
  }

  save(lines: readonly string[]): void {
    if (!this.#mayWrite) return;
    this.#unsaved = lines;
    this.#saving ??= this.#drain();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#saving;
  }

  async #drain(): Promise<void> {
    while (this.#unsaved) {
      const text = `${[HEADER, ...this.#unsaved.toReversed()].join('\n')}\n`;
      this.#unsaved = undefined;
      await replaceFile(this.#path, text, 0o600).catch((error: Error) => {
        if (!this.#hasFailed) this.#log.warn(`Cannot write ${this.#path}: ${error.message}`);
        this.#hasFailed = true;
      });
    }
    this.#saving = undefined;
  }
}
