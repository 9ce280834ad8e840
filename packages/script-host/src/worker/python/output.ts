/** The log cuts a line here anyway, so one that is never ended cannot grow for ever. */
const MAX_PENDING = 8192;

/** Python's standard output or error, which goes to the log in whole lines. */
export class Output {
  readonly #log: (text: string) => void;
  readonly #decoder = new TextDecoder();
  #pending = '';

  constructor(log: (text: string) => void) {
    this.#log = log;
  }

  write(bytes: Uint8Array): number {
    const text = this.#decoder.decode(bytes, { stream: true });
    const end = text.lastIndexOf('\n');
    if (end >= 0) this.#log(this.#pending + text.slice(0, end));
    this.#pending = end >= 0 ? text.slice(end + 1) : this.#pending + text;
    if (this.#pending.length >= MAX_PENDING) this.flush();
    return bytes.length;
  }

  /** Logs a line that has not been ended. */
  flush(): void {
    if (this.#pending !== '') this.#log(this.#pending);
    this.#pending = '';
  }
}
