import { createRequire } from 'node:module';

/** Loads a dependency or a Node module on first use, so that a plugin that never needs it pays nothing. */
export function loadLibrary<Library>(name: string): Library {
  return createRequire(import.meta.url)(name);
}
