import vm from 'node:vm';
import type { WorkerScript } from '@yeow/sandbox';
import { installHeapGuards, installSimulation, makeDescribe, SCRIPT_NAME } from '@yeow/sandbox/realm';
import type { Outcome, UnitKind } from '@yeow/scheduler';
import type { Bridge, Doorway, RealmOptions } from '@yeow/script-api';
import { IMPORT_FUNCTION } from '../../program.ts';
import type { Interpreter } from '../interpreter.ts';
import { ENGINE_HEAP } from '../memory.ts';
import { watched } from './watchdog.ts';

/** A script's own set of JavaScript globals. No object of the worker's realm is within the script's reach. */
export class Realm implements Interpreter {
  loadFailure: string | undefined;
  readonly heap = ENGINE_HEAP;
  readonly watch = watched;
  readonly #context: vm.Context;
  readonly #doorway: Doorway;
  readonly #main: Parameters<Doorway['load']>[0];
  readonly #toSource: (text: string) => string;
  /** The realm has a queue of microtasks of its own, which is emptied after any script has run in it. */
  readonly #reactions = new vm.Script('');

  /** Runs none of the script. Throws if that cannot be compiled. */
  constructor(code: string, api: WorkerScript, bridge: Bridge, memoryMb: number, toSource: (text: string) => string) {
    this.#toSource = toSource;
    this.#context = vm.createContext(vm.constants.DONT_CONTEXTIFY, {
      microtaskMode: 'afterEvaluate',
      importModuleDynamically: this.#refuseImport,
    });
    // These would run a script's code outside its turn.
    delete this.#context.WebAssembly;
    delete this.#context.FinalizationRegistry;
    delete this.#context.Atomics.waitAsync;

    this.#copy(installHeapGuards)(memoryMb, 'script-memory-mb');
    const install = this.#evaluate<(options: RealmOptions) => Doorway>(api.source, {
      filename: 'yeow:script-api',
      cachedData: api.cachedData,
    });
    this.#doorway = install({ bridge, scriptName: SCRIPT_NAME, describe: this.#copy(makeDescribe)() });
    this.#main = this.#evaluate(`(async (${IMPORT_FUNCTION}) => { 'use strict';\n${code}\n})`, {
      filename: SCRIPT_NAME,
      lineOffset: -1,
    });
  }

  /** Gives the script a test's time and chance. */
  simulate(clock: () => number, random: () => number): void {
    this.#copy(installSimulation)(clock, random);
  }

  enter(kind: UnitKind, id: number, payload: string | undefined, failure: string | undefined): Outcome {
    if (kind === 'load') return this.#load();
    const outcome = this.#doorway.enter({ id, isBefore: kind === 'before', payload, failure });
    this.#reactions.runInContext(this.#context);
    return outcome;
  }

  whereabouts(): string {
    return this.#toSource(this.#doorway.whereabouts());
  }

  reportRejection(reason: unknown): void {
    this.#doorway.reportRejection(reason);
  }

  #load(): Outcome {
    this.#doorway.load(this.#main);
    this.#reactions.runInContext(this.#context);
    const failure = this.#doorway.endLoad();
    if (failure === undefined) return 'returned';
    this.loadFailure = this.#toSource(failure);
    return 'threw';
  }

  #copy<F extends (...args: never[]) => unknown>(installer: F): F {
    return this.#evaluate(`'use strict'; (${installer})`, { filename: 'yeow:globals' });
  }

  #evaluate<T>(source: string, options: vm.ScriptOptions): T {
    return new vm.Script(source, { ...options, importModuleDynamically: this.#refuseImport }).runInContext(
      this.#context,
    );
  }

  /** Node's own refusal would be an error of the wrong realm. */
  readonly #refuseImport = (): never => {
    throw this.#doorway.error('A script can import() only a file that is named in its source.');
  };
}
