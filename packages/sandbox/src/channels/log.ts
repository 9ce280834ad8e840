import type { Notice } from '@yeow/frames';
import type { Request } from './channel.ts';
import type { Timers } from './timer.ts';

// Log lines reach the main thread outside the pump's budget, so they are limited here, where that costs it nothing.
const BURST_LINES = 500;
const LINES_PER_SECOND = 100;
const MAX_LINE_LENGTH = 8192;

/** The `log` channel. */
export class LogChannel {
  readonly #name: string;
  readonly #clock: Timers;
  readonly #notify: (notice: Notice) => void;
  #allowance = BURST_LINES;
  #countedAtMs: number;
  #dropped = 0;

  constructor(name: string, clock: Timers, notify: (notice: Notice) => void) {
    this.#name = name;
    this.#clock = clock;
    this.#notify = notify;
    this.#countedAtMs = clock.now();
  }

  serve({ operation, args }: Request): null {
    const level = String(args.level ?? operation).toLowerCase();
    const message = typeof args.message === 'string' ? args.message : JSON.stringify(args.message ?? '');
    this.write(level === 'warn' || level === 'error' ? level : 'info', message);
    return null;
  }

  write(level: Notice['level'], message: string): void {
    const nowMs = this.#clock.now();
    this.#allowance = Math.min(BURST_LINES, this.#allowance + ((nowMs - this.#countedAtMs) * LINES_PER_SECOND) / 1000);
    this.#countedAtMs = nowMs;
    if (this.#allowance >= 1) {
      this.#allowance--;
      const cut = message.length > MAX_LINE_LENGTH;
      this.#notify({ level, message: cut ? `${message.slice(0, MAX_LINE_LENGTH)}… (cut short)` : message });
    } else if (this.#dropped++ === 0) {
      this.#clock.after(1000, () => this.#reportDropped());
    }
  }

  #reportDropped(): void {
    const limit = `A plugin may log ${LINES_PER_SECOND} lines a second.`;
    this.#notify({ level: 'warn', message: `[${this.#name}] ${this.#dropped} log lines were dropped. ${limit}` });
    this.#dropped = 0;
  }
}
