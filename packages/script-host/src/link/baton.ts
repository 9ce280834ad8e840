import { Spinner } from './spinner.ts';

/** The longest message, in bytes. Pages that are never written take no memory. */
export const MAX_MESSAGE_BYTES = 4 * 2 ** 20;

export const MAIN = 0;
export const WORKER = 1;
type Side = typeof MAIN | typeof WORKER;

/** The main thread passes a `turn` or a `reply`. The worker passes a `request`, or is `done` or `gone`. */
export const Message = { done: 0, turn: 1, request: 2, reply: 3, gone: 4 } as const;
type Kind = (typeof Message)[keyof typeof Message];

const HOLDER = 0;
const KIND = 1;
const LENGTH = 2;
/** The side that last noticed that it holds the baton. */
const NOTICED = 3;
const HEADER_BYTES = 16;

/**
 * Shared memory that one of two threads holds at a time, with the last message in it. Only the holder runs.
 *
 * The watchdog can stop the worker between any two steps, so all the state is in here, and passing is one store.
 */
export class Baton {
  readonly #side: Side;
  readonly #cells: Int32Array;
  readonly #bytes: Buffer;
  readonly #spinner: Spinner;

  static allocate(): SharedArrayBuffer {
    return new SharedArrayBuffer(HEADER_BYTES + MAX_MESSAGE_BYTES);
  }

  constructor(memory: SharedArrayBuffer, side: Side, spinUs: number) {
    this.#side = side;
    this.#cells = new Int32Array(memory, 0, HEADER_BYTES / 4);
    this.#bytes = Buffer.from(memory, HEADER_BYTES);
    this.#spinner = new Spinner(spinUs, {
      hasWoken: () => Atomics.load(this.#cells, NOTICED) !== side,
      hasAnswered: () => this.isHeld,
    });
  }

  get isHeld(): boolean {
    return Atomics.load(this.#cells, HOLDER) === this.#side;
  }

  /** Of the last message, whoever passed it. */
  get kind(): Kind {
    return Atomics.load(this.#cells, KIND) as Kind;
  }

  get text(): string {
    return this.#bytes.toString('utf8', 0, this.#cells[LENGTH]);
  }

  static fits(text: string): boolean {
    return text.length * 3 <= MAX_MESSAGE_BYTES || Buffer.byteLength(text) <= MAX_MESSAGE_BYTES;
  }

  /** For the holder only, with a text that fits. */
  pass(kind: Kind, text = ''): void {
    this.#cells[LENGTH] = this.#bytes.write(text);
    Atomics.store(this.#cells, KIND, kind);
    Atomics.store(this.#cells, HOLDER, 1 - this.#side);
    this.nudge();
  }

  /** Wakes the other side, whether or not it holds the baton. */
  nudge(): void {
    Atomics.notify(this.#cells, HOLDER);
  }

  /** For an answer that is likely to come within microseconds. Returns whether it came in time. */
  catch(limitMs?: number): boolean {
    return this.#spinner.watch() ? this.#notice() : this.sleep(limitMs);
  }

  /** Blocks until it is held. It gives up early if it is nudged. */
  sleep(limitMs?: number): boolean {
    Atomics.wait(this.#cells, HOLDER, 1 - this.#side, limitMs);
    return this.#notice();
  }

  #notice(): boolean {
    if (!this.isHeld) return false;
    Atomics.store(this.#cells, NOTICED, this.#side);
    return true;
  }
}
