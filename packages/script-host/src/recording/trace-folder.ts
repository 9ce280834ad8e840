import { type FileHandle, mkdir, open, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';

const NAME = /^scripts-(\d+)\.trace\.json$/;

/**
 * Numbered trace files, of which the newest are kept. Each is a JSON array, since in that form of the Trace Event
 * Format the closing bracket is optional. Call one method at a time.
 */
export class TraceFolder {
  readonly #dir: string;
  readonly #keptFiles: number;
  #file: FileHandle | undefined;

  constructor(dir: string, keptFiles: number) {
    this.#dir = dir;
    this.#keptFiles = keptFiles;
  }

  /** Closes the last file, and returns the name of the next. */
  async begin(events: string): Promise<string> {
    await this.close();
    await mkdir(this.#dir, { recursive: true });
    const numberOf = (name: string): number => Number(NAME.exec(name)?.[1] ?? 0);
    const earlier = (await readdir(this.#dir)).filter((name) => NAME.test(name));
    earlier.sort((a, b) => numberOf(b) - numberOf(a));
    const name = `scripts-${numberOf(earlier[0] ?? '') + 1}.trace.json`;
    this.#file = await open(join(this.#dir, name), 'ax');
    await this.#file.appendFile(`[${events}`);
    for (const old of earlier.slice(this.#keptFiles - 1)) await rm(join(this.#dir, old), { force: true });
    return name;
  }

  async append(events: string): Promise<void> {
    await this.#file?.appendFile(`,\n${events}`);
  }

  async close(): Promise<void> {
    await using file = this.#file;
    this.#file = undefined;
    await file?.appendFile(']\n');
  }

  /** After a failed write, which may have left half an event that no bracket can close. */
  async abandon(): Promise<void> {
    await this.#file?.close().catch(() => {});
    this.#file = undefined;
  }
}
