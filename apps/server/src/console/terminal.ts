import { readFileSync } from 'node:fs';
import { Transform, Writable } from 'node:stream';
import { isatty } from 'node:tty';
import type { Output } from '../console-log.ts';
import { Prompt, type PromptOptions } from './prompt.ts';

const CTRL_C = '\x03';
const CTRL_D = '\x04';
const CTRL_Z = '\x1a';
const DELETE = '\x1b[3~';

/** Whether standard input and output are a terminal that a prompt can be drawn on. */
export function hasTerminal(): boolean {
  return isatty(0) && isatty(1) && process.env.TERM !== 'dumb' && !isBackgroundJob();
}

/** The system suspends a background job that changes the terminal's mode. */
function isBackgroundJob(): boolean {
  if (process.platform !== 'linux') return false;
  const stat = readFileSync('/proc/self/stat', 'latin1');
  const [, , group, , , foregroundGroup] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return Number(foregroundGroup) > 0 && foregroundGroup !== group;
}

/**
 * Holds the terminal in raw mode. A change of mode waits for the terminal, so this is to be made before the game begins
 * and disposed of after it has ended. All drawing goes through `output`, since `process.stdout` waits as well.
 */
export class Terminal implements Disposable {
  readonly #output: Output;
  readonly #keys: Transform;
  #prompt: Prompt | undefined;

  constructor(output: Output, onInterrupt: () => void) {
    this.#output = output;
    this.#keys = new Transform({
      decodeStrings: false,
      transform(keys: string, _, done) {
        if (keys.includes(CTRL_C)) onInterrupt();
        // Readline would close at Ctrl-C and Ctrl-D, and at Ctrl-Z suspend the server under a supervisor that runs on.
        done(null, keys.replaceAll(CTRL_C, '').replaceAll(CTRL_Z, '').replaceAll(CTRL_D, DELETE));
      },
    });
    // A terminal that has gone fails every call, and SIGHUP says so.
    process.stdin.on('error', () => {});
    process.stdin.setRawMode(true).setEncoding('utf8').pipe(this.#keys, { end: false });
  }

  /** Begins to take commands, with what has been typed so far. */
  openPrompt(options: PromptOptions): Disposable {
    const screen = Object.assign(
      new Writable({
        decodeStrings: false,
        write: (text: string, _, done) => {
          this.#output.write(text);
          done();
        },
      }),
      { columns: process.stdout.columns },
    );
    const resize = (): void => void Object.assign(screen, { columns: process.stdout.columns }).emit('resize');
    const open = new DisposableStack();
    this.#prompt = open.use(new Prompt(this.#keys, screen, options));
    process.stdout.on('resize', resize);
    open.defer(() => {
      process.stdout.off('resize', resize);
      this.#prompt = undefined;
    });
    return open;
  }

  write(lines: string): void {
    if (this.#prompt) this.#prompt.print(lines);
    else this.#output.write(lines);
  }

  [Symbol.dispose](): void {
    process.stdin.unpipe(this.#keys).setRawMode(false);
  }
}
