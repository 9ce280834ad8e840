import { type ChildProcess, spawn } from 'node:child_process';
import type { Readable } from 'node:stream';
import type { Clock } from '@yeow/scheduler';
import { TIMED_OUT, within } from '../within.ts';

/** A child has this long to exit by itself, and as long again after SIGTERM. */
const GRACE_MS = 3000;
/** Something that left the child's process group may hold its pipes open. */
const LAST_OUTPUT_MS = 500;
const KEPT_OUTPUT_BYTES = 64 * 1024;
/** A child that has printed as much as is kept waits this long, so that a flood costs the main thread little. */
const OUTPUT_PAUSE_MS = 20;

/** With a process group of its own, whatever the child starts ends with it, and Ctrl+C leaves it to us. */
const HAS_GROUPS = process.platform !== 'win32';

/** The operating system's process behind a native service. */
export class NativeProcess {
  /** Resolves to how it ended, as in "exited with code 3". */
  readonly ended: Promise<string>;
  readonly #child: ChildProcess;
  readonly #clock: Clock;
  #output: Buffer[] = [];
  #bytesSinceTrim = 0;
  #hasExited = false;

  constructor(file: string, args: readonly string[], cwd: string, clock: Clock) {
    this.#clock = clock;
    this.#child = spawn(file, args, {
      cwd,
      stdio: ['ignore', 'pipe', 'pipe'],
      detached: HAS_GROUPS,
      windowsHide: true,
    });
    for (const pipe of [this.#child.stdout, this.#child.stderr]) pipe?.on('data', (data) => this.#collect(pipe, data));
    this.ended = this.#awaitEnd();
  }

  /** The end of what it has printed. */
  get output(): string {
    return Buffer.concat(this.#output).subarray(-KEPT_OUTPUT_BYTES).toString();
  }

  get exitCode(): number | undefined {
    return this.#child.pid === undefined ? undefined : (this.#child.exitCode ?? undefined);
  }

  async stop(): Promise<void> {
    for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
      if ((await within(this.#clock, GRACE_MS, this.ended)) !== TIMED_OUT) return;
      this.kill(signal);
    }
    await within(this.#clock, GRACE_MS, this.ended);
  }

  kill(signal: NodeJS.Signals): void {
    const { pid } = this.#child;
    if (pid === undefined || this.#hasExited) return;
    try {
      process.kill(HAS_GROUPS ? -pid : pid, signal);
    } catch {
      // None of the group is left.
    }
  }

  async #awaitEnd(): Promise<string> {
    const child = this.#child;
    const closed = new Promise((resolve) => child.once('close', resolve));
    const how = await new Promise<string>((resolve) => {
      child.on('error', (error) => resolve(couldNotStart(error)));
      child.once('exit', (code, signal) => resolve(signal ? `was ended by ${signal}` : `exited with code ${code}`));
    });
    if (HAS_GROUPS) this.kill('SIGKILL');
    this.#hasExited = true;
    await within(this.#clock, LAST_OUTPUT_MS, closed);
    child.stdout?.destroy();
    child.stderr?.destroy();
    return how;
  }

  #collect(pipe: Readable, data: Buffer): void {
    this.#output.push(data);
    this.#bytesSinceTrim += data.length;
    if (this.#bytesSinceTrim < KEPT_OUTPUT_BYTES) return;
    this.#output = [Buffer.concat(this.#output).subarray(-KEPT_OUTPUT_BYTES)];
    this.#bytesSinceTrim = 0;
    pipe.pause();
    this.#clock.after(OUTPUT_PAUSE_MS, () => pipe.resume());
  }
}

export function couldNotStart({ code, message }: NodeJS.ErrnoException): string {
  const advice = 'Is it built for this system? If it is a script, does its #! line name a program here, and end in LF?';
  return `could not be started (${code ?? message}). ${advice}`;
}
