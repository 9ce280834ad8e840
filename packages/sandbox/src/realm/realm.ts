import vm from 'node:vm';
import type { Callback } from '@yeow/frames';
import { isGranted } from '@yeow/fs-assets/files';
import type { SandboxSettings } from '../control.ts';
import { type Bridge, type Doorway, installCore } from './bootstrap.ts';
import { installBytes, nodeCodecs } from './bytes.ts';
import { installConsole } from './console.ts';
import { type Description, makeDescribe } from './describe.ts';
import { installHeapGuards } from './heap-guards.ts';
import { importBuiltIn, installNode } from './node.ts';
import { SCRIPT_NAME, SourceMap } from './source-map.ts';
import { publishStack } from './stack.ts';
import { installTimers } from './timers.ts';
import { installWeb } from './web/index.ts';

const HOOK_LISTS = { init: '__yeowInitCbs', load: '__yeowLoadCbs', unload: '__yeowUnloadCbs' };

/**
 * A plugin's own set of JavaScript globals. No object of the worker's realm is ever handed into it.
 *
 * A plugin with the `node` permission has the worker's realm itself, since libraries test what Node hands them with
 * `instanceof`, which fails across realms.
 */
export class Realm {
  readonly sourceMap: SourceMap;
  /** None if it is the worker's own. */
  readonly #context: vm.Context | undefined;
  readonly #doorway: Doorway;
  #compiled: { code: string; script: vm.Script } | undefined;

  constructor(bridge: Bridge, settings: SandboxSettings) {
    const { plugin, permissions, sourceMap } = settings;
    this.sourceMap = new SourceMap(sourceMap);
    publishStack(this.sourceMap);
    if (!isGranted(permissions, 'node')) {
      // An ordinary context intercepts every global lookup, which makes each a hundred times slower.
      this.#context = vm.createContext(vm.constants.DONT_CONTEXTIFY, {
        name: plugin.name,
        importModuleDynamically: this.#importModule,
      });
    }
    this.#doorway = this.install(installCore)(bridge, settings, this.install(makeDescribe)());
    this.install(installBytes)(nodeCodecs);
    this.install(installHeapGuards)(settings.pluginMemoryMb, 'plugin-memory-mb');
    if (this.#context) {
      delete this.#context.WebAssembly;
      this.install(installConsole)(plugin.name);
      this.install(installTimers)();
      installWeb(this);
    } else installNode(bridge, settings);
  }

  /** Returns what is wrong with a plugin's script, with the place, if anything is. */
  compile(code: string): string | undefined {
    try {
      if (this.#compiled?.code === code) return undefined;
      this.#compiled = { code, script: this.#compile(code, SCRIPT_NAME) };
      this.sourceMap.adopt(this.#compiled.script.sourceMapURL);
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
      if (this.#compiled) this.#run(this.#compiled.script);
      return undefined;
    } catch (error) {
      const { causes = [], ...thrown } = this.#doorway.describe(error);
      return [thrown, ...causes].map((part) => this.#summarise(part)).join(', caused by ');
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

  /** Starts the hooks in order. Resolves when all have settled, to the first line of the first failure, if any. */
  async runHooks(phase: keyof typeof HOOK_LISTS, file: string): Promise<string | undefined> {
    const failure = await this.#doorway.runHooks(HOOK_LISTS[phase], `the ${phase} hook of ${file}`);
    return typeof failure === 'string' ? /.{0,300}/.exec(failure)?.[0] : undefined;
  }

  report(error: unknown, context: string): void {
    this.#doorway.report(error, context);
  }

  /** A copy of `installer` that belongs to the realm. It is made from its text, so it can close over nothing. */
  install<F extends (...args: never[]) => unknown>(installer: F): F {
    return this.#run(this.#compile(`'use strict'; (${installer})`, 'yeow:globals')) as F;
  }

  /** The message, and the innermost place that is not in the API, which only passes the plugin's mistake on. */
  #summarise({ message, stack }: Description): string {
    const places = (stack.match(/main\.js:\d+:\d+/g) ?? []).map((place) => this.sourceMap.apply(place));
    const place = places.find((found) => !found.startsWith('@yeow/api')) ?? places[0];
    return this.sourceMap.apply(message) + (place ? ` (at ${place})` : '');
  }

  #run(script: vm.Script): unknown {
    const options = { displayErrors: false };
    return this.#context ? script.runInContext(this.#context, options) : script.runInThisContext(options);
  }

  #compile(code: string, filename: string): vm.Script {
    return new vm.Script(code, { filename, importModuleDynamically: this.#importModule });
  }

  /** Node calls this only under `--experimental-vm-modules`. Its own refusal would be an error of the wrong realm. */
  readonly #importModule = (name: string): Promise<vm.Module> => {
    if (!this.#context) return importBuiltIn(name);
    throw this.#doorway.error('A plugin cannot import() while it runs. Use a static import, which the build bundles.');
  };
}
