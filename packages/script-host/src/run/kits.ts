/** What all workers of one language start from. Each kit is made when the first such script needs it, and then kept. */
import { fileURLToPath } from 'node:url';
import { Script } from 'node:vm';
import type { Log } from '@yeow/catalogue';
import { bundle, compileWorkerScript, spawnWorker, type WorkerScript } from '@yeow/sandbox';
import { JAVASCRIPT_ENTRY, PYTHON_ENTRY, PYTHON_FOLDER } from '@yeow/script-api';
import type { ImageWorkerData, PythonWorkerData } from '../link/protocol.ts';
import type { Program } from '../program.ts';

type Language = Program['language'];

interface Kit extends Partial<Pick<PythonWorkerData, 'pyodideUrl' | 'image'>> {
  readonly script: WorkerScript;
  readonly api: WorkerScript;
  readonly stackSizeMb?: number;
}

/** CPython must reach its own limit first, and raise `RecursionError`: V8's ends the interpreter. Unused, it is free. */
const PYTHON_STACK_MB = 128;

const JAVASCRIPT_WORKER = new URL('../worker/javascript/main.ts', import.meta.url);
const PYTHON_WORKER = new URL('../worker/python/main.ts', import.meta.url);
const IMAGE_WORKER = new URL('../worker/python/image-main.ts', import.meta.url);

const MAKERS: Readonly<Record<Language, (log: Log, isSimulated: boolean) => Promise<Kit>>> = {
  async javascript() {
    const [script, api] = await Promise.all([compileWorkerScript(JAVASCRIPT_WORKER), compileApi(JAVASCRIPT_ENTRY)]);
    return { script, api };
  },
  async python(log, isSimulated) {
    log.info('Starting Python, which takes a few seconds the first time');
    const pyodideUrl = import.meta.resolve('pyodide');
    const making = [
      compileWorkerScript(PYTHON_WORKER),
      compileApi(PYTHON_ENTRY),
      makeImage(pyodideUrl, isSimulated),
    ] as const;
    const [script, api, image] = await Promise.all(making);
    return { script, api, pyodideUrl, image, stackSizeMb: PYTHON_STACK_MB };
  },
};

const kits = new Map<string, Promise<Kit>>();

export function kitOf(language: Language, log: Log, isSimulated = false): Promise<Kit> {
  const key = `${language} ${isSimulated}`;
  const kit = kits.get(key) ?? MAKERS[language](log, isSimulated);
  kits.set(key, kit);
  kit.catch(() => kits.delete(key));
  return kit;
}

async function compileApi(entry: URL): Promise<WorkerScript> {
  const { outputFiles } = await bundle({
    entryPoints: [fileURLToPath(entry)],
    bundle: true,
    format: 'iife',
    globalName: 'api',
    platform: 'neutral',
  });
  const source = `(() => { 'use strict'; ${outputFiles.map(({ text }) => text).join('')} return api.install; })()`;
  return { source, cachedData: new Script(source).createCachedData() };
}

/** Starting CPython takes seconds, and copying the memory of one that has started a fraction of one. */
async function makeImage(pyodideUrl: string, fixesHashes: boolean): Promise<Uint8Array> {
  const data: ImageWorkerData = { pyodideUrl, pythonFolder: fileURLToPath(PYTHON_FOLDER), fixesHashes };
  const worker = spawnWorker(await compileWorkerScript(IMAGE_WORKER), data, { name: 'python image' });
  try {
    return await new Promise((resolve, reject) => {
      worker.once('message', resolve).on('error', reject);
      worker.once('exit', () => reject('its worker ended'));
    });
  } catch (error) {
    throw new Error(`Python could not be started: ${error}`);
  } finally {
    void worker.terminate();
  }
}
