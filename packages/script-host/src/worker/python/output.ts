import { OURS } from './disk.ts';

/** The log cuts a line here anyway, so one that is never ended cannot grow for ever. */
const MAX_PENDING = 8192;

/** In a traceback that the script prints, or that CPython does as it fails for good. */
const OUR_FRAME = `  File "${OURS}/`;

/** Python's standard output or error, which goes to the log line by line. */
export class Output {
  readonly #log: (text: string) => void;
  readonly #decoder = new TextDecoder();
  #pending = '';

  constructor(log: (text: string) => void) {
    this.#log = log;
  }

  write(bytes: Uint8Array): number {
    const lines = this.#decoder.decode(bytes, { stream: true }).split('\n');
    lines[0] = this.#pending + lines[0];
    this.#pending = lines.pop() as string;
    for (const line of lines) if (!line.startsWith(OUR_FRAME)) this.#log(line);
    if (this.#pending.length >= MAX_PENDING) this.flush();
    return bytes.length;
  }

  /** Logs a line that has not been ended. */
  flush(): void {
    if (this.#pending !== '') this.#log(this.#pending);
    this.#pending = '';
  }
}
