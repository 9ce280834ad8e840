import vm from 'node:vm';
import type { Callback } from '@yeow/frames';
import type { PluginIdentity } from '../control.ts';
import { type Bridge, type Doorway, installCore } from './bootstrap.ts';
import { installBytes, nodeCodecs } from './bytes.ts';
import { installTimers } from './timers.ts';
import { installWeb } from './web/index.ts';

const SCRIPT_NAME = 'main.js';

const HOOK_LISTS = { init: '__yeowInitCbs', load: '__yeowLoadCbs', unload: '__yeowUnloadCbs' };

/** A plugin's own set of JavaScript globals. No object of the worker's realm is ever handed into it. */
export class Realm {
  readonly #context: vm.Context;
  readonly #doorway: Doorway;
  #compiled: { code: string; script: vm.Script } | undefined;

  constructor(bridge: Bridge, plugin: PluginIdentity) {
    // An ordinary context intercepts every global lookup, which makes each a hundred times slower.
    this.#context = vm.createContext(vm.constants.DONT_CONTEXTIFY, {
      name: plugin.name,
      importModuleDynamically: this.#refuseImport,
    });
    this.#doorway = this.install(installCore)(bridge, plugin);
    this.install(installTimers)();
    this.install(installBytes)(nodeCodecs);
    installWeb(this);
  }

  /** Returns what is wrong with a plugin's script, with the place, if anything is. */
  compile(code: string): string | undefined {
    try {
      if (this.#compiled?.code !== code) this.#compiled = { code, script: this.#compile(code, SCRIPT_NAME) };
      return undefined;
    } catch (error) {
      // Node puts the place of a syntax error on the first line of its stack.
      return `${error} (at ${(error as Error).stack?.split('\n', 1)[0]})`;
    }
  }

  /** Runs a plugin's script. Returns what it threw, with the place, if it did. */
  evaluate(code: string): string | undefined {
    const mistake = this.compile(code);
    if (mistake !== undefined) return mistake;
    try {
      this.#compiled?.script.runInContext(this.#context, { displayErrors: false });
      return undefined;
    } catch (error) {
      const { message, stack } = this.#doorway.describe(error);
      const place = /main\.js:\d+:\d+/.exec(stack);
      return place ? `${message} (at ${place[0]})` : message;
    }
  }

  /** A fresh, mutable copy of a JSON value, made of the realm's own objects. */
  import(value: unknown): unknown {
    return typeof value === 'object' && value !== null ? this.#doorway.parse(JSON.stringify(value)) : value;
  }

  /** Calls a plugin's function with a copy of `value`. False if it threw, which has then been reported. */
  invoke(callback: Callback, value: unknown): boolean {
    return this.#doorway.invoke(callback, this.import(value));
  }

  /** Starts the hooks in order, and resolves when all have settled. */
  async runHooks(phase: keyof typeof HOOK_LISTS, file: string): Promise<void> {
    await this.#doorway.runHooks(HOOK_LISTS[phase], `the ${phase} hook of ${file}`);
  }

  report(error: unknown, context: string): void {
    this.#doorway.report(error, context);
  }

  /** A copy of `installer` that belongs to the realm. It is made from its text, so it can close over nothing. */
  install<F extends (...args: never[]) => unknown>(installer: F): F {
    return this.#compile(`'use strict'; (${installer})`, 'yeow:globals').runInContext(this.#context);
  }

  #compile(code: string, filename: string): vm.Script {
    return new vm.Script(code, { filename, importModuleDynamically: this.#refuseImport });
  }

  /** Node calls this only under `--experimental-vm-modules`. Its own refusal would be an error of the wrong realm. */
  readonly #refuseImport = (): never => {
    throw this.#doorway.error('A plugin cannot import() while it runs. Use a static import, which the build bundles.');
  };
}
