import { url as debuggerUrl } from 'node:inspector';
import type { Worker } from 'node:worker_threads';
import {
  type ChannelEnd,
  createChannel,
  PortTransport,
  type ToHost,
  type ToPlugin,
  type Transport,
} from '@yeow/frames';
import {
  type Control,
  compileWorkerScript,
  endpointOf,
  endWorker,
  heapLimits,
  isGranted,
  Pulse,
  type SandboxSettings,
  spawnWorker,
  type WorkerData,
  type WorkerScript,
} from '@yeow/sandbox';
import { type Endpoint, wrap } from 'comlink';
import { defaultSettings } from '../settings.ts';
import { type Vitals, vitalsOf } from '../watchdog/vitals.ts';

/** Where a plugin runs. Disposing ends it, whatever it is doing. */
export interface Thread extends AsyncDisposable {
  readonly transport: Transport<ToHost, ToPlugin>;
  /** Every call rejects once the thread has ended. */
  readonly control: Control;
  /** Resolves, with the reason, when the thread has ended. */
  readonly ended: Promise<string>;
  /** A thread without them is not watched. */
  readonly vitals?: Vitals;
  /** Boots a thread for the next version of the same plugin, if that can be done ahead of time. */
  bootSpare?(): Spare | undefined;
}

/** A thread that has booted, and waits for its settings. Disposing ends it, unless it has been taken. */
export interface Spare extends AsyncDisposable {
  /** Gives nothing if it was booted for a plugin of another kind. */
  take(settings: SandboxSettings): Thread | undefined;
}

export type StartThread = (settings: SandboxSettings) => Promise<Thread>;

/** Runs each plugin on a worker thread of its own. */
export function workerThreads(): StartThread {
  let script: Promise<WorkerScript> | undefined;
  return async (settings) => {
    script ??= compileWorkerScript();
    const compiled = await script;
    return withSpares(startWorker(compiled, settings), compiled, settings);
  };
}

function withSpares(thread: Thread, script: WorkerScript, settings: SandboxSettings): Thread {
  // A debugger would show the plugin twice.
  return { ...thread, bootSpare: () => (debuggerUrl() === undefined ? spareLike(script, settings) : undefined) };
}

function spareLike(script: WorkerScript, model: SandboxSettings): Spare {
  /** All that is fixed when a worker is made, and can differ between two versions. */
  const kindOf = ({ plugin, permissions }: SandboxSettings) => `${plugin.name} ${isGranted(permissions, 'node')}`;
  let untaken: Worker | undefined;
  const thread = startWorker(script, model, {
    data: { isSpare: true },
    connect(channel, worker) {
      untaken = worker;
      return DIRECT.connect(channel, worker);
    },
  });
  return {
    take(settings) {
      if (!untaken || kindOf(settings) !== kindOf(model)) return undefined;
      untaken.postMessage(settings);
      untaken = undefined;
      return withSpares(thread, script, settings);
    },
    async [Symbol.asyncDispose]() {
      if (!untaken) return;
      using _link = thread.transport;
      await thread[Symbol.asyncDispose]();
    },
  };
}

/** How the link and the control calls get to a worker. */
export interface Wiring {
  /** Goes into its `workerData`. */
  readonly data?: object;
  connect(channel: ChannelEnd, worker: Worker): { transport: Thread['transport']; endpoint: Endpoint };
  /** Why the worker has ended, if that was the wiring's doing. */
  explainEnd?(): string | undefined;
}

const DIRECT: Wiring = {
  connect: (channel, worker) => ({ transport: new PortTransport(channel), endpoint: endpointOf(worker) }),
};

export function startWorker(script: WorkerScript, settings: SandboxSettings, wiring = DIRECT): Thread {
  const [near, far] = createChannel();
  const pulse = new Pulse();
  const data: WorkerData = { ...wiring.data, settings, channel: far, pulse: pulse.memory };
  const worker = spawnWorker(script, data, {
    name: settings.plugin.name,
    transferList: [far.port],
    env: isGranted(settings.permissions, 'node') ? process.env : {},
    resourceLimits: heapLimits(settings.pluginMemoryMb ?? defaultSettings.pluginMemoryMb),
  });

  // Comlink never settles a call to a worker that has gone.
  const waiting = new Set<(error: Error) => void>();
  let reason = 'its worker has ended';
  let hasEnded = false;
  const ended = new Promise<string>((resolve) => {
    worker.on('error', (error) => {
      reason = error instanceof Error ? error.message : String(error);
    });
    worker.once('exit', () => {
      hasEnded = true;
      reason = wiring.explainEnd?.() ?? reason;
      for (const reject of waiting) reject(new Error(reason));
      resolve(reason);
    });
  });
  const raced = <T>(call: Promise<T>): Promise<T> =>
    new Promise((resolve, reject) => {
      if (hasEnded) return reject(new Error(reason));
      waiting.add(reject);
      call.then(resolve, reject).finally(() => waiting.delete(reject));
    });

  const { transport, endpoint } = wiring.connect(near, worker);
  const remote = wrap<Control>(endpoint);
  return {
    transport,
    control: {
      compile: (code) => raced(remote.compile(code)),
      start: (code) => raced(remote.start(code)),
      load: () => raced(remote.load()),
      unload: () => raced(remote.unload()),
      drain: () => raced(remote.drain()),
      ping: () => raced(remote.ping()),
      collect: () => raced(remote.collect()),
      weigh: () => raced(remote.weigh()),
    },
    ended,
    vitals: vitalsOf(worker, pulse),
    [Symbol.asyncDispose]: () => endWorker(worker),
  };
}
