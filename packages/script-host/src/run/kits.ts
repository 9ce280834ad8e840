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

const compileWorker = (path: string): Promise<WorkerScript> =>
  compileWorkerScript(new URL(`../worker/${path}`, import.meta.url));

const MAKERS: Readonly<Record<Language, (log: Log) => Promise<Kit>>> = {
  async javascript() {
    const [script, api] = await Promise.all([compileWorker('javascript/main.ts'), compileApi(JAVASCRIPT_ENTRY)]);
    return { script, api };
  },
  async python(log) {
    log.info('Starting Python, which takes a few seconds the first time');
    const pyodideUrl = import.meta.resolve('pyodide');
    const making = [compileWorker('python/main.ts'), compileApi(PYTHON_ENTRY), makeImage(pyodideUrl)] as const;
    const [script, api, image] = await Promise.all(making);
    return { script, api, pyodideUrl, image, stackSizeMb: PYTHON_STACK_MB };
  },
};

const kits = new Map<Language, Promise<Kit>>();

export function kitOf(language: Language, log: Log): Promise<Kit> {
  const kit = kits.get(language) ?? MAKERS[language](log);
  kits.set(language, kit);
  kit.catch(() => kits.delete(language));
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
async function makeImage(pyodideUrl: string): Promise<Uint8Array> {
  const data: ImageWorkerData = { pyodideUrl, pythonFolder: fileURLToPath(PYTHON_FOLDER) };
  const worker = spawnWorker(await compileWorker('python/image-main.ts'), data, { name: 'python image' });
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
