import { type ChildProcess, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { type Pattern, Transcript } from './transcript.ts';
import { PATIENCE_MS } from './until.ts';

const LAUNCHER = fileURLToPath(new URL('../../../cli/bin/yeow.js', import.meta.url));

/** One run of the `yeow` command. */
export class YeowProcess implements AsyncDisposable {
  /** Standard output and standard error. */
  readonly log: Transcript;
  /** The exit code or the fatal signal, once the log is complete. */
  readonly exited: Promise<number | NodeJS.Signals | null>;
  /** The process of each server that has become ready, which `yeow serve` starts as its child. */
  readonly serverPids: number[] = [];
  readonly #child: ChildProcess;

  constructor(args: readonly string[]) {
    this.log = new Transcript(`The output of "yeow ${args[0]}"`);
    // Yeow stops when its parent's channel closes, so not even a killed test leaves a server behind.
    this.#child = spawn(process.execPath, [LAUNCHER, ...args], { stdio: ['pipe', 'pipe', 'pipe', 'ipc'] });
    for (const output of [this.#child.stdout, this.#child.stderr]) {
      createInterface({ input: output as Readable }).on('line', (line) => this.log.add(line));
    }
    // A line typed at a process that has gone is lost, and whoever awaits its answer is told.
    this.#child.stdin?.on('error', () => undefined);
    this.#child.on('error', (error) => this.log.add(error.message));
    this.#child.on('message', ({ pid }: { pid?: number }) => {
      if (pid !== undefined) this.serverPids.push(pid);
    });
    this.exited = new Promise((resolve) => {
      this.#child.once('close', (code, signal) => {
        this.log.end();
        resolve(code ?? signal);
      });
    });
  }

  type(line: string): void {
    this.#child.stdin?.write(`${line}\n`);
  }

  /** Types a line on the console, and gives the next line of the log that matches. */
  ask(line: string, answer: Pattern): Promise<string> {
    this.type(line);
    return this.log.next(answer);
  }

  endInput(): void {
    this.#child.stdin?.end();
  }

  /** Signals the process that was started, which for `yeow serve` is the supervisor. */
  signal(signal: NodeJS.Signals): void {
    this.#child.kill(signal);
  }

  /** Signals the latest server itself, unless it has gone. */
  signalServer(signal: NodeJS.Signals): void {
    const pid = this.serverPids.at(-1);
    if (pid === undefined) return;
    try {
      process.kill(pid, signal);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
    }
  }

  /** Ends the supervisor and its server with no chance to save, as a power cut would. */
  crash(): void {
    this.signal('SIGKILL');
    this.signalServer('SIGKILL');
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.signal('SIGTERM');
    using _lastResort = setTimeout(() => this.crash(), PATIENCE_MS);
    await this.exited;
  }
}
