import { type AgendaParts, readyAfter } from './agenda.ts';
import { Durations } from './durations.ts';
import { Entry } from './line.ts';
import type { Timer } from './timers.ts';

type ResultParts = Omit<AgendaParts, 'onSkip'>;

interface Result {
  readonly durations: Durations;
  /** Its continuation, once it is known what that will be given. */
  entry?: Entry;
  timer?: Timer | undefined;
}

/** What a run waits for. A result is outstanding, and holds a slot, until the guest has been told of it either way. */
export class Results {
  readonly #parts: ResultParts;
  readonly #outstanding = new Map<number, Result>();
  #isHalted = false;

  constructor(parts: ResultParts) {
    this.#parts = parts;
  }

  get size(): number {
    return this.#outstanding.size;
  }

  has(id: number): boolean {
    return this.#outstanding.has(id);
  }

  /** `durations` are those of the unit that asks. */
  expect(id: number, durations = new Durations()): Result {
    const result: Result = { durations };
    this.#outstanding.set(id, result);
    this.#parts.slots.add(1);
    return result;
  }

  expectAfter(id: number, ticks: number, durations?: Durations): void {
    const result = this.expect(id, durations);
    result.entry = new Entry({ kind: 'continuation', id }, result.durations, () => this.#end(id));
    result.timer = readyAfter(this.#parts, ticks, result.entry, this.#parts.backlog.continuations);
  }

  settle(id: number, payload: string): void {
    const result = this.#outstanding.get(id);
    if (!result || result.entry || this.#isHalted) return;
    result.entry = new Entry({ kind: 'continuation', id, payload }, result.durations, () => this.#end(id));
    this.#parts.backlog.add(result.entry, this.#parts.backlog.continuations);
  }

  /** Nobody waits for it any more, so the guest is not told. */
  forget(id: number): void {
    const result = this.#outstanding.get(id);
    if (!result || this.#isHalted) return;
    this.#withdraw(result);
    this.#end(id);
  }

  /** From now on, results can only fail. */
  halt(): void {
    this.#isHalted = true;
    for (const result of this.#outstanding.values()) this.#withdraw(result);
  }

  *failures(failure: string): Generator<Entry> {
    for (const [id, { durations }] of this.#outstanding) {
      yield new Entry({ kind: 'continuation', id, failure }, durations, () => this.#end(id));
    }
  }

  dropAll(): void {
    for (const id of this.#outstanding.keys()) this.#end(id);
  }

  #withdraw({ timer, entry }: Result): void {
    if (timer) this.#parts.timers.clear(timer);
    if (entry) this.#parts.backlog.withdraw(entry);
  }

  #end(id: number): void {
    if (this.#outstanding.delete(id)) this.#parts.slots.add(-1);
  }
}
