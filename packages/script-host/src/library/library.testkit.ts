import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { systemClock } from '@yeow/scheduler';
import { onTestFinished } from 'vitest';
import { IMPORT_FUNCTION } from '../program.ts';
import { Library } from './index.ts';

/** A server's folder. Files are named from its `scripts/`. */
export function serverFolder(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'yeow-library-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const dir = join(root, 'server');
  mkdirSync(dir);
  const path = (name) => join(dir, 'scripts', name);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  return { dir, path, write, remove: (name) => rmSync(path(name), { recursive: true }) };
}

export const manifest = (entry) => JSON.stringify({ modules: [{ type: 'data' }, { type: 'script', entry }] });

const lacking = new Proxy(
  {},
  {
    get(_, key) {
      throw new Error(`${String(key)} is lacking`);
    },
  },
);
const importModule = (name) => Object.create(lacking, { world: { get: () => `world of ${name}`, enumerable: true } });

const AsyncFunction = (async () => {}).constructor;

/** Compiles a program. Its code has `say`. */
export function evaluator({ code }) {
  const body = AsyncFunction(IMPORT_FUNCTION, 'say', `'use strict';${code}`);
  return (say) => body(importModule, say);
}

/** Timers end ten times sooner, unless `clock` is given. `beforePrepare` may delay or refuse a run. */
export function libraryOn(files, { clock = undefined, beforePrepare = (_program) => {} } = {}) {
  const folder = serverFolder(files);
  const lines = [];
  const said = [];
  const steps = [];
  const runs = [];
  const log = Object.fromEntries(['info', 'warn', 'error'].map((level) => [level, (line) => lines.push(line)]));

  async function prepare(program, strikes) {
    await beforePrepare(program);
    const evaluate = evaluator(program);
    const { promise: ended, resolve } = Promise.withResolvers();
    const name = `${program.id}${runs.filter(({ id }) => id === program.id).length + 1}`;
    const run = {
      id: program.id,
      strikes,
      ended,
      isOver: false,
      end(kind) {
        run.isOver = true;
        resolve({ kind, cause: `it was ${kind}` });
      },
      load() {
        steps.push(`load ${name}`);
        return evaluate((text) => said.push(text)).catch(({ message }) => message);
      },
      async stop() {
        if (!run.isOver) steps.push(`stop ${name}`);
        run.isOver = true;
      },
    };
    steps.push(`prepare ${name}`);
    runs.push(run);
    return run;
  }

  const hasty = { ...systemClock, after: (delayMs, action) => setTimeout(action, delayMs / 10) };
  const library = new Library({ prepare, log, clock: clock ?? hasty });
  onTestFinished(() => library[Symbol.asyncDispose]());
  const states = () => Object.fromEntries(library.scripts.map(({ id, state }) => [id, state]));
  return { ...folder, library, log, lines, said, steps, runs, states };
}

export async function openLibrary(files, options = undefined) {
  const kit = libraryOn(files, options);
  await kit.library.open(kit.dir);
  return kit;
}
