import { Backlog, type BacklogLimit } from '../backlog.ts';
import type { Call } from '../send/task-frame.ts';
import type { Settle } from './pending.ts';
import type { PluginEnd } from './plugin-end.ts';

/**
 * Calls of one lane that must run in the order made. On the link, a call made after a prompt may pass one that is
 * held, so such a call waits here until those of the earlier epoch have been answered.
 */
export class Sequence {
  readonly #link: PluginEnd;
  readonly #waiting = new Backlog<{ call: Call; settle: Settle }>();
  /** Has an entry for each call that is waiting or out. */
  readonly #unanswered = new Backlog<null>();
  readonly #whenEmpty: (() => void)[] = [];
  #callsOut = 0;
  #epoch = 0;

  constructor(link: PluginEnd) {
    this.#link = link;
  }

  isAt(limit: BacklogLimit): boolean {
    return this.#unanswered.isAt(limit);
  }

  call(call: Call, settle: Settle): void {
    this.#unanswered.push(null, call.bytes);
    this.#waiting.push({ call, settle }, 0);
    this.#advance();
  }

  /** Resolves when no call is left unanswered. */
  async drain(): Promise<void> {
    if (!this.#unanswered.isEmpty) await new Promise<void>((resolve) => this.#whenEmpty.push(resolve));
  }

  #advance(): void {
    if (this.#callsOut === 0) this.#epoch = this.#link.epoch;
    while (this.#epoch === this.#link.epoch) {
      const next = this.#waiting.shift();
      if (!next) return;
      this.#link.call(next.call, (result) => this.#answered(next.settle, result));
      this.#callsOut++;
    }
  }

  #answered(settle: Settle, result: unknown): void {
    this.#callsOut--;
    this.#unanswered.shift();
    this.#advance();
    settle(result);
    if (this.#unanswered.isEmpty) for (const resolve of this.#whenEmpty.splice(0)) resolve();
  }
}
