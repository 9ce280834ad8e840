export type { Doorway, RealmOptions } from './javascript/doorway.ts';
export type { PropertyRequests, PropertyValue } from './properties/requests.ts';
export type { PythonDoorway, PythonHost, PythonOptions, PythonSide } from './python/doorway.ts';
export type { Bridge, Cast, Reply, Requests, Subscription } from './run/requests.ts';

/** To be bundled, and evaluated in a run's realm. It exports `install`, from `RealmOptions` to a `Doorway`. */
export const JAVASCRIPT_ENTRY = new URL('javascript/realm.ts', import.meta.url);

/** The same for a Python run, from `PythonOptions` to a `PythonDoorway`. */
export const PYTHON_ENTRY = new URL('python/realm.ts', import.meta.url);

/** Holds the package `_yeow`, which runs inside the interpreter. */
export const PYTHON_FOLDER = new URL('../python/', import.meta.url);

/** One self-contained file, for scripts' authors. */
export const TYPINGS_FILE = new URL('../script-api.d.ts', import.meta.url);

/** The same for Python: the module `yeow`, and the names that are predefined. */
export const STUB_FILES = ['yeow.pyi', '__builtins__.pyi'].map((name) => new URL(name, PYTHON_FOLDER));
