import type { Outcome, UnitKind } from '@yeow/scheduler';

/** A longer turn is ended here, and goes on in the next. */
export const MAX_UNITS = 512;

const KINDS: readonly UnitKind[] = ['load', 'unload', 'before', 'job', 'continuation', 'task', 'event'];
const OUTCOMES: readonly Outcome[] = ['returned', 'yielded', 'threw', 'interrupted'];

const COUNT = 0;
const STARTED = 1;
const FINISHED = 2;
const HEADER = 3;

const KIND = 0;
const ID = 1;
const START_BY = 2;
const STARTED_AT = 3;
const ENDED_AT = 4;
const OUTCOME = 5;
const ROW = 6;

const cell = (index: number, column: number): number => HEADER + index * ROW + column;

/**
 * The units of a turn and how far the worker has got, in shared memory. Only the baton's holder writes to it. Times are
 * those of `performance.now()`, which all threads of a process share.
 */
export class Slate {
  readonly #cells: Float64Array;

  static allocate(): SharedArrayBuffer {
    return new SharedArrayBuffer(8 * cell(MAX_UNITS, 0));
  }

  constructor(memory: SharedArrayBuffer) {
    this.#cells = new Float64Array(memory);
  }

  get count(): number {
    return this.#read(COUNT);
  }

  get started(): number {
    return this.#read(STARTED);
  }

  get finished(): number {
    return this.#read(FINISHED);
  }

  clear(): void {
    this.#cells.fill(0, 0, HEADER);
  }

  add(kind: UnitKind, id: number, startByMs: number): void {
    const index = this.count;
    this.#cells[cell(index, KIND)] = KINDS.indexOf(kind);
    this.#cells[cell(index, ID)] = id;
    this.#cells[cell(index, START_BY)] = startByMs;
    this.#cells[COUNT] = index + 1;
  }

  /** No further unit is to start. */
  cut(): void {
    this.#cells[COUNT] = this.started;
  }

  start(index: number, nowMs: number): void {
    this.#cells[cell(index, STARTED_AT)] = nowMs;
    this.#cells[STARTED] = index + 1;
  }

  finish(index: number, nowMs: number, outcome: Outcome): void {
    this.#cells[cell(index, ENDED_AT)] = nowMs;
    this.#cells[cell(index, OUTCOME)] = OUTCOMES.indexOf(outcome);
    this.#cells[FINISHED] = index + 1;
  }

  kindOf(index: number): UnitKind {
    return KINDS[this.#read(cell(index, KIND))] as UnitKind;
  }

  idOf(index: number): number {
    return this.#read(cell(index, ID));
  }

  startByMs(index: number): number {
    return this.#read(cell(index, START_BY));
  }

  startedAtMs(index: number): number {
    return this.#read(cell(index, STARTED_AT));
  }

  endedAtMs(index: number): number {
    return this.#read(cell(index, ENDED_AT));
  }

  outcomeOf(index: number): Outcome {
    return OUTCOMES[this.#read(cell(index, OUTCOME))] as Outcome;
  }

  #read(at: number): number {
    return this.#cells[at] as number;
  }
}
