import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TaskError } from '@yeow/catalogue';
import { readPluginPackage, writePluginZip } from '@yeow/fs-assets';
import { Pump, startTickLoop, systemClock } from '@yeow/scheduler';
import { expect, onTestFinished } from 'vitest';
import { workerThreads } from './plugins/thread.ts';
import { Runtime } from './runtime.ts';

const startThread = workerThreads();

/** What the tests' plugins are written with. It is one line, so that their own line numbers hold. */
export const PRELUDE = [
  'const say = (value) => $send("log", { message: "said " + JSON.stringify(value) });',
  'const call = (type, params, priority) => $send("task", { type, params, priority });',
  'const post = (type, params, priority) => new Promise((r) => $send("task", { type, params, priority, cb: _registerCallback(r) }));',
  'const keep = (callback) => _registerCallback(callback, { persistent: true });',
  'const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));',
  'const complete = (event, mods) => call("event.complete", { eventId: event._eventId, mods });',
  'const on = (eventType, handler, options) => call("event.subscribe", { eventType, ...options, callbackId: keep(async (e) => complete(e, await handler(e))) });',
  'const command = (commandName, executor, more) => call("command.register", { commandName, callbackId: keep(executor), ...more });',
  'const teleport = (send, x) => send("player.teleport", { uuid: "u", x, y: 0, z: 0 });',
  'const setTime = (send, value, priority) => send("world.setTime", { world: "w", value }, priority);',
].join(' ');

/** A server folder that lasts for one test. */
export function serverFolder() {
  const dir = mkdtempSync(join(tmpdir(), 'yeow-runtime-'));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/**
 * Writes a plugin's zip, and gives its path from `dir`. `source` is its code, or `{code, permissions, entries}` with
 * any other fields of a manifest. `entries` are further files of the zip, such as assets.
 */
export async function writePlugin(dir, name, source, file = `plugins/${name}.yeow.zip`) {
  const { code = '', permissions = [], entries, ...more } = typeof source === 'string' ? { code: source } : source;
  const manifest = { name, version: '1.0', author: 'Author', computedPermissions: permissions, ...more };
  await writePluginZip(join(dir, file), {
    'yeow.json': JSON.stringify(manifest),
    '.yeow/main.js': PRELUDE + code,
    ...entries,
  });
  return file;
}

/**
 * A real runtime, pump and workers, on a game host that is only a clock to set and a player to teleport. `sources`
 * has a source for each plugin's name, as `writePlugin` takes it.
 */
export async function runtimeWith(sources, { dir = serverFolder(), requiresApproval, ...settings } = {}) {
  const listeners = new Map();
  const commands = new Map();
  const effects = [];
  const lines = [];
  const said = [];

  function raise(type, fields = {}, cause = undefined) {
    const soFar = { cancelled: false, mods: {} };
    return listeners.get(type)?.judge(fields, soFar, cause) ?? soFar;
  }

  const host = {
    minecraftVersion: '1.21.11',
    tasks: {
      'world.setTime': ({ value }) => void effects.push(value),
      'world.getTime': () => effects.length,
      'world.get': ({ name }) => (name === 'w' ? { name } : null),
      'world.getHighestBlockY': () => new Promise((resolve) => setTimeout(resolve, 200, effects.length)),
      'player.isOp'() {
        throw new TaskError('Player not found');
      },
      'player.isOnline': () => null.oops,
      'player.hasPermission': async (_, caller) => (await raise('permissionCheck', {}, caller)).mods.allowed ?? false,
      async 'player.teleport'({ x }, caller) {
        const { cancelled } = await raise('playerTeleport', { x }, caller);
        if (!cancelled) effects.push(`teleport ${x}`);
        return !cancelled;
      },
    },
    atOnce: (work) => work(),
    listen: (type, listener) => entry(listeners, type, listener),
    registerCommand: (command) => entry(commands, command.name, command),
  };

  const write = (level) => (message) => {
    if (message.startsWith('said ')) said.push(JSON.parse(message.slice(5)));
    else lines.push(`${level} ${message}`);
  };
  const pump = new Pump(systemClock, {
    budgetMs: 20,
    ratios: [0.5, 0.3, 0.2],
    demoteThreshold: 200,
    idleSpinUs: 100,
    betweenTicks: true,
    ...settings,
  });
  const runtime = new Runtime({
    host,
    pump,
    clock: systemClock,
    log: { info: write('INFO'), warn: write('WARN'), error: write('ERROR') },
    settings: {
      maxQueuedTasks: 250_000,
      maxFrameBytes: 1 << 20,
      // Longer than a test may take, so that a deadlock fails the test instead of passing late.
      syncTimeoutMs: 600_000,
      eventTimeoutMs: 600_000,
      completionTimeoutMs: 600_000,
      spinUs: 100,
      concurrentEvents: true,
      yeowVersion: '9.9.9',
      ...settings,
    },
    startThread,
    requiresApproval,
  });
  const loop = startTickLoop(systemClock, (nextTickAtMs) => pump.tick(nextTickAtMs));
  onTestFinished(async () => {
    await runtime.stop();
    loop[Symbol.dispose]();
  });

  const packages = [];
  for (const [name, source] of Object.entries(sources)) {
    packages.push(await readPluginPackage(dir, await writePlugin(dir, name, source)));
  }
  await runtime.load(packages, dir);

  const callOf = (label, args) => ({ sender: { name: 'Ada', uuid: 'u', isPlayer: true }, args, label, reply() {} });
  return {
    dir,
    runtime,
    listeners,
    commands,
    effects,
    said,
    raise,
    problems: () => lines.filter((line) => !line.startsWith('INFO')),
    lines,
    run: (label, ...args) => commands.get(label).execute(callOf(label, args)),
    completions: (label, ...args) => commands.get(label).complete(callOf(label, args)),
    yeow: (operation, ...args) => runtime.operate((operations) => operations[operation](...args)),
    states: () => Object.fromEntries(runtime.plugins.map(({ name, state }) => [name, state])),
    says: (...values) => expect.poll(() => said).toEqual(values),
  };
}

function entry(map, key, value) {
  map.set(key, value);
  return { [Symbol.dispose]: () => map.get(key) === value && map.delete(key) };
}
