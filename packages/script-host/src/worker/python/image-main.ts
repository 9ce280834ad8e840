/** The entry point of the worker that makes the interpreter's image, and posts it. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { pythonModule } from '@yeow/script-api/python-module';
import type { ImageWorkerData } from '../../link/protocol.ts';
import { OURS, writeFiles } from './disk.ts';
import { startPyodide } from './pyodide.ts';

const { pyodideUrl, pythonFolder, fixesHashes }: ImageWorkerData = workerData;

async function makeImage(): Promise<Uint8Array> {
  const { pyodide } = await startPyodide(pyodideUrl, {
    _makeSnapshot: true,
    env: fixesHashes ? { PYTHONHASHSEED: '0' } : {},
  });
  const own = readdirSync(join(pythonFolder, '_yeow')).filter((name) => name.endsWith('.py'));
  writeFiles(pyodide, OURS, [
    ['yeow.py', Buffer.from(pythonModule())],
    ...own.map((name) => [`_yeow/${name}`, readFileSync(join(pythonFolder, '_yeow', name))] as const),
  ]);
  // The first warning would import tracemalloc, within a tick. What is frozen is left out of every run's collections.
  pyodide.runPython(
    `import gc, sys, tracemalloc; sys.path.append('${OURS}'); import _yeow.entry; gc.collect(); gc.freeze()`,
  );
  const snapshot = pyodide.makeMemorySnapshot();
  const image = new Uint8Array(new SharedArrayBuffer(snapshot.length));
  image.set(snapshot);
  return image;
}

void makeImage().then((image) => parentPort?.postMessage(image));
