import { fileURLToPath } from 'node:url';
import { Script } from 'node:vm';
import { Worker } from 'node:worker_threads';
import type { Log } from '@yeow/catalogue';
import { bundle, compileWorkerScript, heapLimits, WORKER_FLAGS, WORKER_LOADER, type WorkerScript } from '@yeow/sandbox';
import { JAVASCRIPT_ENTRY } from '@yeow/script-api';
import { Baton, MAIN } from '../link/baton.ts';
import { Leave } from '../link/leave.ts';
import type { Notice, RunLimits, WorkerData } from '../link/protocol.ts';
import { Slate } from '../link/slate.ts';
import type { Ending, Program } from '../program.ts';

/** How long a worker gets to finish its log. */
const FAREWELL_MS = 1000;

/** A run's worker, as the main thread has it. */
export interface Thread {
  readonly baton: Baton;
  readonly slate: Slate;
  readonly leave: Leave;
  /** Resolves when it can take no more turns, for whatever reason. */
  readonly failed: Promise<Ending>;
  /** Ends it, once it has logged what it has to. */
  close(): Promise<void>;
  /** Ends it as soon as the engine can stop it. Unless it had failed already, it is lost for this cause. */
  kill(cause: string): void;
}

let bundles: Promise<[worker: WorkerScript, api: WorkerScript]> | undefined;

async function compileApi(): Promise<WorkerScript> {
  const { outputFiles } = await bundle({
    entryPoints: [fileURLToPath(JAVASCRIPT_ENTRY)],
    bundle: true,
    format: 'iife',
    globalName: 'api',
    platform: 'neutral',
  });
  const source = `(() => { 'use strict'; ${outputFiles.map(({ text }) => text).join('')} return api.install; })()`;
  return { source, cachedData: new Script(source).createCachedData() };
}

/** Resolves once the program is compiled there, and rejects if it cannot be. */
export async function startThread(program: Program, limits: RunLimits, log: Log): Promise<Thread> {
  bundles ??= Promise.all([compileWorkerScript(new URL('../worker/main.ts', import.meta.url)), compileApi()]);
  const [script, api] = await bundles.catch((error) => {
    bundles = undefined;
    throw error;
  });
  const data: WorkerData = {
    program,
    api,
    limits,
    baton: Baton.allocate(),
    slate: Slate.allocate(),
    leave: Leave.allocate(),
  };
  const worker = new Worker(WORKER_LOADER, {
    eval: true,
    name: `script ${program.id}`,
    workerData: { ...data, script },
    execArgv: WORKER_FLAGS,
    env: {},
    resourceLimits: heapLimits(limits.memoryMb),
  });

  const ready = Promise.withResolvers<void>();
  const failed = Promise.withResolvers<Ending>();
  const exited = new Promise((resolve) => worker.once('exit', resolve));
  const allowed = `script-memory-mb allows ${limits.memoryMb}`;
  worker.on('message', (notice: Notice) => {
    if (notice.kind === 'ready') ready.resolve();
    else if (notice.kind === 'unfit') ready.reject(new Error(notice.mistake));
    else if (notice.kind === 'log') log[notice.level](notice.message);
    else failed.resolve({ kind: 'memory', cause: `it ran out of memory, with ${notice.usedMb} MB where ${allowed}` });
  });
  worker.on('error', (error: NodeJS.ErrnoException) => {
    ready.reject(error);
    if (error?.code === 'ERR_WORKER_OUT_OF_MEMORY') {
      failed.resolve({ kind: 'memory', cause: `it ran out of memory, where ${allowed} MB` });
    } else failed.resolve({ kind: 'lost', cause: `its worker failed with ${error}` });
  });
  void exited.then(() => {
    ready.reject(new Error('its worker ended as it started'));
    failed.resolve({ kind: 'lost', cause: 'its worker ended' });
  });
  await ready.promise;

  const baton = new Baton(data.baton, MAIN, limits.spinUs);
  return {
    baton,
    slate: new Slate(data.slate),
    leave: new Leave(data.leave),
    failed: failed.promise,
    kill(cause) {
      failed.resolve({ kind: 'lost', cause });
      void worker.terminate();
    },
    async close() {
      worker.postMessage('finish');
      baton.nudge();
      await new Promise<void>((resolve) => {
        const alarm = setTimeout(resolve, FAREWELL_MS);
        void exited.then(() => resolve(clearTimeout(alarm)));
      });
      void worker.terminate();
    },
  };
}
