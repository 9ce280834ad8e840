import vm from 'node:vm';
import { installSimulation, seededRandom, steadyClock } from '@yeow/sandbox/realm';
import type { Outcome, UnitKind } from '@yeow/scheduler';
import type { Bridge, PythonDoorway, PythonOptions } from '@yeow/script-api';
import type { PyodideAPI } from 'pyodide';
import type { PythonWorkerData } from '../../link/protocol.ts';
import type { Heap, Interpreter } from '../interpreter.ts';
import { Alarm } from './alarm.ts';
import { SCRIPTS, writeFiles } from './disk.ts';
import { PythonHeap } from './heap.ts';
import { Output } from './output.ts';
import { type Allocator, type Entry, entryOf, startPyodide } from './pyodide.ts';

/** Gives the interpreter, or the script's mistake. */
export async function startPython(data: PythonWorkerData, bridge: Bridge): Promise<Interpreter | string> {
  const { pyodideUrl, image, program } = data;
  const { pyodide, allocator } = await startPyodide(pyodideUrl, { _loadSnapshot: image });
  // As it fails for good, pyodide writes a report for its own makers. The run's ending tells the cause.
  console.error = () => {};
  writeFiles(pyodide, SCRIPTS, program.files);
  const python = new Python(pyodide, allocator, data, bridge);
  return python.prepare(`${SCRIPTS}/${program.entry}`) ?? python;
}

/** CPython, and beside it the facades' logic. If the interpreter fails for good, `enter` throws. */
class Python implements Interpreter {
  loadFailure: string | undefined;
  readonly heap: Heap;
  readonly #entry: Entry;
  readonly #doorway: PythonDoorway;
  readonly #alarm: Alarm;
  readonly #watchdogMs: number;
  readonly #outputs: readonly Output[];
  /** The logic has a realm for the sake of its own queue of microtasks, which is emptied after any script has run. */
  readonly #context = vm.createContext(vm.constants.DONT_CONTEXTIFY, { microtaskMode: 'afterEvaluate' });
  readonly #reactions = new vm.Script('');
  /** Where the last interruption found the script. */
  #place = '';

  constructor(pyodide: PyodideAPI, allocator: Allocator, { api, limits, program }: PythonWorkerData, bridge: Bridge) {
    const script = new vm.Script(api.source, { filename: 'yeow:script-api', cachedData: api.cachedData });
    const install: (options: PythonOptions) => PythonDoorway = script.runInContext(this.#context);
    this.#entry = entryOf(pyodide);
    this.#doorway = install({ bridge, python: this.#entry });
    this.#watchdogMs = limits.watchdogMs;

    const out = new Output((text) => bridge.log('info', text));
    const err = new Output((text) => bridge.log('warn', text));
    pyodide.setStdout(out);
    pyodide.setStderr(err);
    this.#outputs = [out, err];

    const { simulation } = limits;
    const seed = simulation && `${simulation.seed} ${program.id}`;
    if (simulation) {
      const sources = [steadyClock(simulation), seededRandom(`${seed}`)] as const;
      // Python reads the date from the worker's realm.
      installSimulation(...sources);
      vm.runInContext(`(${installSimulation})`, this.#context)(...sources);
    }
    this.#alarm = new Alarm(JSON.parse(this.#entry.connect(this.#doorway.host, seed)));
    pyodide.setInterruptBuffer(this.#alarm as unknown as Int32Array);
    // A collection runs the script's finalizers.
    this.heap = new PythonHeap(allocator, limits.memoryMb, () => this.#watched(() => this.#entry.collect()));
  }

  prepare(entry: string): string | undefined {
    return this.#entry.prepare(entry);
  }

  enter(kind: UnitKind, id: number, payload: string | undefined, failure: string | undefined): Outcome {
    const outcome = this.#watched(() => {
      if (kind === 'load') return this.#load();
      const own = this.#doorway.enter({ id, isBefore: kind === 'before', payload, failure });
      this.#wind();
      return own;
    });
    if (!this.#alarm.hasRung) return outcome;
    if (outcome === 'yielded') this.#endJob(id);
    return 'interrupted';
  }

  /** Stopping the interpreter from outside would corrupt it, so each unit has the alarm instead. */
  watch(_limitMs: number, work: () => void): boolean {
    work();
    return true;
  }

  whereabouts(): string {
    const what = this.#doorway.whereabouts();
    return this.#place === '' ? what : `${what} (at ${this.#place})`;
  }

  #load(): Outcome {
    this.#entry.load();
    this.#wind();
    this.loadFailure = this.#entry.end_load();
    return this.loadFailure === undefined ? 'returned' : 'threw';
  }

  /** An interrupted job is over, even if its step got to a `yield`. */
  #endJob(id: number): void {
    const place = this.#place;
    this.#doorway.endJob(id);
    this.#watched(() => this.#wind());
    this.#place = place;
  }

  /** The logic's promises and Python's coroutines take turns, until neither has anything ready. */
  #wind(): void {
    do this.#reactions.runInContext(this.#context);
    while (this.#entry.wind(this.#doorway.takeNews()));
  }

  #watched<T>(work: () => T): T {
    this.#alarm.set(this.#watchdogMs);
    const result = work();
    this.#alarm.stop();
    if (this.#alarm.hasRung) this.#place = this.#entry.calm();
    for (const output of this.#outputs) output.flush();
    return result;
  }
}
