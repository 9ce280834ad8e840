import { isBuiltin } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Module } from 'node:vm';
import type { SandboxSettings } from '../control.ts';
import { loadLibrary } from '../library.ts';
import type { Bridge } from './bootstrap.ts';
import { captureOutput } from './node-output.ts';
import { SCRIPT_NAME } from './source-map.ts';

/** Readies the worker's own realm for a plugin with the `node` permission. */
export function installNode(bridge: Bridge, { plugin, owner, serverDir }: SandboxSettings): void {
  // The script is in no file. Libraries that look for files beside their own are pointed at the plugin's data folder.
  const filename = join(serverDir, 'plugins', owner, SCRIPT_NAME);
  Object.assign(globalThis, {
    require: (name: string): unknown => loadLibrary(checkBuiltIn(name)),
    __filename: filename,
    __dirname: dirname(filename),
    // What `yeow build` writes for `import.meta`.
    __yeowImportMeta: { url: pathToFileURL(filename).href, filename, dirname: dirname(filename) },
  });
  // Node leaves these of the worker's own script, and a library would export itself into them.
  for (const name of ['module', 'exports']) Reflect.deleteProperty(globalThis, name);

  captureOutput((level, text) => bridge.send('log', { level, message: `[${plugin.name}] ${text}` }, undefined));
  explainExit();
}

/** Resolves to a module's namespace, which `node:vm` takes in place of a module. */
export function importBuiltIn(name: string): Promise<Module> {
  return import(checkBuiltIn(name));
}

function checkBuiltIn(name: string): string {
  if (isBuiltin(name)) return name;
  const message =
    `Cannot find module '${name}'. While it runs, a plugin can load only Node's built-in modules. ` +
    'Install the package and use a static import, which the build bundles.';
  // The code by which libraries know that an optional dependency is absent.
  throw Object.assign(new Error(message), { code: 'MODULE_NOT_FOUND' });
}

/**
 * In a worker, `process.exit` ends the thread alone, but gives no reason, and a last log line can be lost. A fatal
 * error does reach the main thread, and Node's handler of those is the one way to raise it that nothing can catch.
 */
function explainExit(): void {
  const { exit } = process;
  process.exit = (code) => {
    process.exit = exit;
    process.removeAllListeners('uncaughtException');
    const error = new Error(`it called process.exit(${code ?? ''})`);
    (process as unknown as { _fatalException(error: Error): void })._fatalException(error);
    return exit(code);
  };
}
