import type { Log } from '@yeow/catalogue';

/** Faults of a plugin that cost the server nothing, and so are only warnings there. */
const FAULT = /^\[[^\]]+\] (Error in |had not finished unloading |Worker \S+ has stopped: )/;
/** What the calls of any plugin with a loop end in. */
const CUT_SHORT = /^.*: plugin unloaded$/m;

/** The server's log, with its errors picked out. */
export class Transcript implements Log {
  readonly lines: string[] = [];
  readonly errors: string[] = [];
  readonly #onLine: ((line: string) => void) | undefined;

  constructor(onLine: ((line: string) => void) | undefined) {
    this.#onLine = onLine;
  }

  info(line: string): void {
    this.lines.push(line);
    this.#onLine?.(line);
  }

  warn(line: string): void {
    if (FAULT.test(line) && !CUT_SHORT.test(line)) this.errors.push(line);
    this.info(line);
  }

  error(line: string): void {
    this.errors.push(line);
    this.info(line);
  }
}
