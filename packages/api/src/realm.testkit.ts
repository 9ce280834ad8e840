import { compileChecks } from '@yeow/catalogue';
import { onTestFinished, vi } from 'vitest';

export const ALEX = { uuid: '00000000-0000-4000-8000-000000000001', name: 'Alex' };
export const HERE = { x: 1.5, y: -60, z: 2.5, yaw: 90, pitch: 10, world: 'world' };

const CONTROL = ['event.complete', 'command.tabComplete'];

// A plugin's realm has these two, which Node 24 lacks.
Uint8Array.fromBase64 ??= (text) => new Uint8Array(Buffer.from(text, 'base64'));
Uint8Array.prototype.toBase64 ??= function () {
  return Buffer.from(this).toString('base64');
};

/** Lets every pending reply arrive. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

/**
 * Installs a realm's globals, which check each task against the catalogue, and imports a fresh copy of the API.
 * `results` has a value or a function for each task that should answer something other than `true`.
 */
export async function fakeRealm(results = {}) {
  const callbacks = new Map();
  const tasks = [];
  const others = [];
  const errors = [];
  let lastId = 0;

  const deliver = (id, message) => {
    const { callback, persistent } = callbacks.get(id);
    if (!persistent) callbacks.delete(id);
    return callback(message);
  };
  const run = (type, params) => {
    if (type === 'batch') return params.tasks.map((task) => run(task.type, task.params ?? {}));
    const check = compileChecks().params[type];
    const err = check ? check(structuredClone(params)) : `Unknown: ${type}`;
    if (err) return { err, type: 'IllegalArgumentException', task: type };
    const result = type in results ? results[type] : true;
    return typeof result === 'function' ? result(params) : structuredClone(result);
  };
  const $send = (channel, type, payload) => {
    if (type?.t === 'reportError') errors.push(`${type.p.context}: ${type.p.message}`);
    if (channel !== 'task') return others.push({ channel, ...type }) && results[channel];
    let frame;
    try {
      frame = JSON.parse(JSON.stringify(payload));
    } catch (error) {
      return { err: error.message };
    }
    const { cb, ...params } = frame;
    tasks.push({ task: type, ...params });
    if (CONTROL.includes(type) === Boolean(cb)) throw new Error(`Only control frames go without a callback: ${type}`);
    const result = run(type, params);
    if (!cb) return result;
    queueMicrotask(() => deliver(cb, result));
    return null;
  };

  const globals = {
    $send,
    __plugin: { name: 'demo' },
    __yeowInitCbs: undefined,
    __yeowLoadCbs: undefined,
    __yeowUnloadCbs: undefined,
    _unregisterCallback: (id) => callbacks.delete(id),
    _registerCallback(callback, { persistent = false } = {}) {
      callbacks.set(`cb_${++lastId}`, { callback, persistent });
      return `cb_${lastId}`;
    },
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  onTestFinished(() => vi.unstubAllGlobals());
  vi.resetModules();
  const sent = (task) => tasks.filter((frame) => frame.task === task);
  return { api: await import('./index.ts'), tasks, sent, others, errors, callbacks, deliver };
}
