/** The edge around pyodide. Snapshots and `_module` are private to it, which is why its version is pinned. */
import { fileURLToPath } from 'node:url';
import type { PythonHost, PythonSide } from '@yeow/script-api';
import type { PyodideAPI, PyodideConfig } from 'pyodide';

/** `_yeow/entry.py`, which explains each. */
export interface Entry extends PythonSide {
  connect(host: PythonHost, seed?: string): string;
  prepare(entry: string): string | undefined;
  load(): void;
  end_load(): string | undefined;
  wind(news: string): boolean;
  calm(): string;
  collect(): void;
}

/** The C heap, which holds all of Python's objects. */
export interface Allocator {
  /** Further growth fails, which Python raises as `MemoryError`. */
  maxBytes: number;
  /** The size of the WebAssembly memory, which never shrinks. */
  reservedBytes(): number;
  /** How much of that has ever been handed out. */
  footprintBytes(): number;
  /** It walks the whole heap. */
  usedBytes(): number;
}

interface EmscriptenModule {
  readonly HEAPU32: Uint32Array;
  /** To at least this size. */
  growMemory(bytes: number): void;
  _malloc(bytes: number): number;
  _malloc_footprint(): number;
  _mallinfo(result: number): void;
}

type CreateModule = NonNullable<PyodideConfig['createPyodideModule']>;
type CFunction = (first: number) => unknown;

/** Of `struct mallinfo`, which is ten words. */
const MALLINFO = { bytes: 40, usedWord: 7 };
/** WASI's number for `ENOSYS`. */
const NOT_IMPLEMENTED = 52;

/** Through these, C would start the host's shell, open its sockets, or evaluate JavaScript. */
const CLOSED: Readonly<Record<string, CFunction>> = {
  _emscripten_system: () => -NOT_IMPLEMENTED,
  __syscall_socket: () => -NOT_IMPLEMENTED,
  emscripten_run_script: () => {},
  emscripten_run_script_int: () => 0,
  emscripten_run_script_string: () => 0,
};

function replace(imports: Record<string, CFunction>, name: string, by: (original: CFunction) => CFunction): void {
  const original = imports[name];
  if (!original) throw new Error(`This version of pyodide does not import ${name}.`);
  // Emscripten keeps a function's signature on it.
  imports[name] = Object.assign(by(original), original);
}

function guard(imports: Record<string, CFunction>, limit: Pick<Allocator, 'maxBytes'>): void {
  for (const [name, refusal] of Object.entries(CLOSED)) replace(imports, name, () => refusal);
  replace(imports, 'emscripten_resize_heap', (grow) => (bytes) => bytes >>> 0 <= limit.maxBytes && grow(bytes));
}

/** Reads only files of pyodide's own package. Python's disk is in memory, and its standard input is empty. */
export async function startPyodide(
  url: string,
  config: Pick<PyodideConfig, '_makeSnapshot' | '_loadSnapshot' | 'env'>,
): Promise<{ pyodide: PyodideAPI; allocator: Allocator }> {
  const { loadPyodide }: typeof import('pyodide') = await import(url);
  const { default: create }: { default: CreateModule } = await import(new URL('pyodide.asm.mjs', url).href);
  const limit = { maxBytes: Number.POSITIVE_INFINITY };
  const pyodide = await loadPyodide({
    ...config,
    indexURL: fileURLToPath(new URL('.', url)),
    jsglobals: {},
    stdin: () => null,
    env: { ...config.env, HOME: '/tmp', PYTHONUNBUFFERED: '1', PYTHONIOENCODING: 'utf-8:backslashreplace' },
    _sysExecutable: 'python',
    async createPyodideModule(settings) {
      const module = await create({
        ...settings,
        instantiateWasm(imports, done) {
          guard(imports.env, limit);
          return settings.instantiateWasm?.(imports, done);
        },
      });
      // pyodide asks for a snapshot's size in a way that its own build ignores.
      (module as unknown as EmscriptenModule).growMemory(settings.INITIAL_MEMORY ?? 0);
      return module;
    },
  });
  return { pyodide, allocator: Object.assign(limit, gaugesOf(Reflect.get(pyodide, '_module'))) };
}

function gaugesOf(module: EmscriptenModule): Omit<Allocator, 'maxBytes'> {
  const info = module._malloc(MALLINFO.bytes) >>> 0;
  return {
    reservedBytes: () => module.HEAPU32.byteLength,
    footprintBytes: () => module._malloc_footprint() >>> 0,
    usedBytes() {
      module._mallinfo(info);
      return module.HEAPU32[info / 4 + MALLINFO.usedWord] as number;
    },
  };
}

/**
 * These catch all that a script raises. So one that throws has been unwound from outside, as by a full stack, and has
 * left the interpreter unsound. From then on, every one throws the same.
 */
export function entryOf(pyodide: PyodideAPI): Entry {
  const module = pyodide.pyimport('_yeow.entry');
  const names = ['connect', 'prepare', 'load', 'end_load', 'invoke', 'step', 'wind', 'calm', 'collect'] as const;
  let failure: Error | undefined;
  const guarded =
    (call: (...args: unknown[]) => unknown) =>
    (...args: unknown[]): unknown => {
      if (failure) throw failure;
      try {
        return call(...args);
      } catch (error) {
        failure = new Error(`Python cannot go on after ${`${error}`.trim().split('\n').at(-1)}`);
        throw failure;
      }
    };
  // Each look-up on the module would make a new proxy.
  const calls = names.map((name) => [name, guarded(module[name].copy())]);
  return Object.fromEntries(calls) as Pick<Entry, (typeof names)[number]>;
}
