import { fsync, fsyncSync } from 'node:fs';
import type { Pulse } from '../../pulse.ts';

/**
 * Work on the disk, written once for sync and async frames. It makes synchronous calls, so that it never crowds the
 * thread pool that the whole process shares, and yields between slices. Yielding a descriptor has it flushed.
 */
export type Job<Result = unknown> = Generator<number | undefined, Result, void>;

export interface Work {
  readonly job: Job;
  /** The size of the data that it holds while it waits. */
  readonly bytes?: number;
  /** Names the file that it replaces whole. Of several such in a row that still wait, only the last need run. */
  readonly replaces?: string;
}

type Settle = (outcome: unknown) => void;

interface Turn {
  work: Work;
  readonly waiters: Settle[];
  next?: Turn;
}

const MAX_WAITING = 100_000;
const MAX_WAITING_MIB = 128;
/** How long the queue keeps the thread before the plugin's events and timers get it back. */
const TURN_MS = 2;

/** Runs one plugin's work on the disk, in the order sent. */
export class DiskQueue {
  readonly #pulse: Pulse;
  #first: Turn | undefined;
  #last: Turn | undefined;
  #waiters = 0;
  #bytes = 0;
  /** The flush that the first job waits for. It is the one thing sent to the pool, since it can be done twice. */
  #flush: { readonly fd: number } | undefined;
  #isScheduled = false;

  constructor(pulse: Pulse) {
    this.#pulse = pulse;
  }

  /** Throws if the queue is full. `settle` gets the result or `{err}`. */
  submit(work: Work, settle: Settle): void {
    if (this.#waiters >= MAX_WAITING || this.#bytes + (work.bytes ?? 0) > MAX_WAITING_MIB * 2 ** 20) {
      throw new Error(
        `Too many file operations are waiting: the limit is ${MAX_WAITING}, or ${MAX_WAITING_MIB} MiB. Await some first.`,
      );
    }
    this.#add(work, settle);
  }

  /** Resolves when all that has been accepted so far is done. */
  idle(): Promise<void> {
    const last = this.#last;
    if (!last) return Promise.resolve();
    this.#waiters++;
    return new Promise((resolve) => last.waiters.push(() => resolve()));
  }

  /** Blocks until all that was accepted, and then `work`, is done. */
  runNow(work: Work): unknown {
    let outcome: unknown;
    this.#add(work, (result) => {
      outcome = result;
    });
    while (this.#first) {
      const flush = this.#flush;
      this.#flush = undefined;
      this.#step(flush && flushNow(flush.fd));
    }
    return outcome;
  }

  #add(work: Work, settle: Settle): void {
    const last = this.#last;
    if (last && last !== this.#first && work.replaces !== undefined && last.work.replaces === work.replaces) {
      this.#bytes -= last.work.bytes ?? 0;
      last.work = work;
      last.waiters.push(settle);
    } else {
      this.#last = { work, waiters: [settle] };
      if (last) last.next = this.#last;
      else this.#first = this.#last;
    }
    this.#waiters++;
    this.#bytes += work.bytes ?? 0;
    this.#schedule();
  }

  #schedule(): void {
    if (this.#isScheduled) return;
    setImmediate(() => {
      this.#isScheduled = false;
      if (!this.#flush) this.#takeTurn();
    });
    this.#isScheduled = true;
  }

  #takeTurn(failure?: Error): void {
    const endsAtMs = performance.now() + TURN_MS;
    this.#pulse.waitFor(() => {
      this.#step(failure);
      while (this.#first && !this.#flush && performance.now() < endsAtMs) this.#step();
    });
    const flush = this.#flush;
    if (flush) {
      fsync(flush.fd, (error) => {
        // A sync frame may have done the flush itself, and gone on.
        if (this.#flush !== flush) return;
        this.#flush = undefined;
        this.#takeTurn(error ?? undefined);
      });
    } else if (this.#first) this.#schedule();
  }

  /** Runs a slice of the first job. `failure` is that of the flush that it asked for. */
  #step(failure?: Error): void {
    const turn = this.#first;
    if (!turn) return;
    let outcome: unknown;
    try {
      const step = failure ? turn.work.job.throw(failure) : turn.work.job.next();
      if (!step.done) {
        if (step.value !== undefined) this.#flush = { fd: step.value };
        return;
      }
      outcome = step.value;
    } catch (error) {
      outcome = { err: (error as Error).message };
    }
    this.#first = turn.next;
    if (!turn.next) this.#last = undefined;
    this.#waiters -= turn.waiters.length;
    this.#bytes -= turn.work.bytes ?? 0;
    for (const settle of turn.waiters) settle(outcome);
  }
}

function flushNow(fd: number): Error | undefined {
  try {
    fsyncSync(fd);
    return undefined;
  } catch (error) {
    return error as Error;
  }
}
