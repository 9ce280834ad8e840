import {
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { holdBundler } from '@yeow/sandbox';
import { ManualClock } from '@yeow/scheduler';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { DOUBT_MS, QUIET_MS } from './changes.ts';
import { libraryOn, manifest, openLibrary } from './library.testkit.ts';
import { MAX_SCRIPTS } from './roster.ts';

const hold = holdBundler();
afterAll(() => hold[Symbol.dispose]());

const until = (read) => expect.poll(read);

/** Resolves once the library has dealt with every change so far, by following them with one more. */
async function settled({ write, lines, library }) {
  const name = `z${lines.length}.zip`;
  write(name, '-');
  await until(() => lines.some((line) => line.includes(name))).toBe(true);
  await library.operate('load', 'nothing');
}

describe('opening', () => {
  test('makes the folder, and with no scripts sets no timer, not even to keep esbuild', async () => {
    const clock = new ManualClock();
    const after = vi.spyOn(clock, 'after');
    const { path, lines } = await openLibrary({}, { clock });
    expect(existsSync(path(''))).toBe(true);
    expect(lines).toEqual([]);
    expect(after).not.toHaveBeenCalled();
  });

  test("puts the typings beside the scripts, and keeps the author's tsconfig.json", async () => {
    const { path, lines } = await openLibrary({ 'tsconfig.json': 'mine', 'script-api.d.ts': 'old' });
    expect(readFileSync(path('script-api.d.ts'), 'utf8')).toContain("declare module '@minecraft/server'");
    expect(readFileSync(path('yeow.pyi'), 'utf8')).toContain('class World:');
    expect(readFileSync(path('tsconfig.json'), 'utf8')).toBe('mine');
    expect(lines).toEqual([]);
  });

  test('prepares two at a time, loads in order, and passes bad scripts', async () => {
    const last = Promise.withResolvers();
    const { library, said, lines, steps } = await openLibrary(
      { 'a.js': 'say("a")', 'B.js': ')', 'c.js': 'throw new Error("no")', 'd/main.ts': 'say("d")' },
      { beforePrepare: ({ id }) => (id === 'd' ? last.resolve() : id === 'c' && last.promise) },
    );
    expect(steps.slice(0, 2)).toEqual(['prepare a1', 'load a1']);
    expect(said).toEqual(['a', 'd']);
    expect(lines).toEqual([
      'Loaded script a (scripts/a.js)',
      'Script B was not loaded: scripts/B.js:1:1: Unexpected ")"',
      'Script c failed to load: no',
      'Loaded script d (scripts/d/main.ts)',
    ]);
    expect(library.scripts[2]).toEqual({ id: 'c', file: 'scripts/c.js', state: 'failed', cause: 'no' });
  });

  test('survives a file where the folder should be', async () => {
    const { library, dir, lines } = libraryOn({});
    writeFileSync(`${dir}/scripts`, '');
    await library.open(dir);
    expect(lines.join()).toContain('not a directory');
  });

  test('refuses scripts past the limit, until there is room', async () => {
    const files = Array.from({ length: MAX_SCRIPTS }, (_, n) => [`a${n}/manifest.json`, '{']);
    const { lines, said, remove } = await openLibrary({ ...Object.fromEntries(files), 'b.js': 'say("b")' });
    expect(lines[0]).toContain(`Skipped scripts/b.js: a server has ${MAX_SCRIPTS} scripts at most`);
    remove('a0');
    await until(() => said).toEqual(['b']);
  });
});

describe('disposing', () => {
  test('stops every run', async () => {
    const { library, steps } = await openLibrary({ 'a.js': '', 'b.js': '' });
    await library[Symbol.asyncDispose]();
    expect(steps.slice(-2)).toEqual(['stop a1', 'stop b1']);
  });

  test('while a run is being prepared stops it unloaded', async () => {
    let disposed;
    const beforePrepare = () => {
      disposed = kit.library[Symbol.asyncDispose]();
    };
    const kit = libraryOn({ 'a.js': 'say(1)' }, { beforePrepare });
    await kit.library.open(kit.dir);
    await disposed;
    expect([kit.steps, kit.lines]).toEqual([['prepare a1', 'stop a1'], []]);
  });

  test.each([0, 1, 3, 10])('%i ms into opening leaves no run', async (delayMs) => {
    const { library, dir, runs } = libraryOn({ 'a.js': '', 'b.js': '' });
    const opened = library.open(dir);
    await new Promise((resolve) => setTimeout(resolve, delayMs));
    await library[Symbol.asyncDispose]();
    await opened;
    expect(runs.filter(({ isOver }) => !isOver)).toEqual([]);
  });
});

describe('a change', () => {
  test('loads a new file, reloads a changed one and unloads a removed one', async () => {
    const { write, remove, steps, lines, library } = await openLibrary({});
    write('a.js', 'say(1)');
    await until(() => lines).toHaveLength(1);
    write('a.js', 'say(2)');
    await until(() => lines).toHaveLength(2);
    remove('a.js');
    await until(() => library.scripts).toEqual([]);
    expect(steps).toEqual(['prepare a1', 'load a1', 'prepare a2', 'stop a1', 'load a2', 'stop a2']);
    expect(lines).toEqual([
      'Loaded script a (scripts/a.js)',
      'Reloaded script a (scripts/a.js)',
      'Unloaded script a: its file is gone',
    ]);
  });

  test.each(['_shared/n.js', '.hidden/n.js', '../../elsewhere/n.js'])('of %s reloads its importers', async (file) => {
    const code = `import n from './${file}'; say(n)`;
    const { write, remove, said, lines } = await openLibrary({
      'a.js': code,
      'b.js': 'say(0)',
      [file]: 'export default 1',
    });
    write(file, 'export default 2');
    await until(() => said).toEqual([1, 0, 2]);
    remove(file);
    await until(() => lines.at(-1)).toContain('cannot find');
    write(file, 'export default 3');
    await until(() => said).toEqual([1, 0, 2, 3]);
  });

  test("of a manifest's entry reloads, and a broken manifest stops nothing", async () => {
    const files = { 'p/manifest.json': manifest('a.js'), 'p/scripts/a.js': 'say("a")', 'p/scripts/b.js': 'say("b")' };
    const { write, said, lines, states } = await openLibrary(files);
    write('p/manifest.json', '{');
    await until(() => lines.at(-1)).toContain('previous version keeps running: scripts/p/manifest.json');
    expect(states()).toEqual({ p: 'running' });
    write('p/manifest.json', manifest('b.js'));
    await until(() => said).toEqual(['a', 'b']);
  });

  test('that leaves the program as it is reloads nothing', async () => {
    const kit = await openLibrary({ 'a/main.js': 'say(1)\nsay(2)', 'b.js': 'throw new Error()' });
    kit.write('a/main.js', '\uFEFFsay(1)\r\nsay(2)');
    kit.write('a/unused.js', 'say(3)');
    kit.write('b.js', 'throw new Error()');
    await settled(kit);
    expect(kit.runs).toHaveLength(2);
  });

  test.each([
    ['does not compile', ')', 'scripts/a.js:1:1: Unexpected ")"'],
    ['cannot be prepared', 'say("refused")', 'no thread'],
  ])('that %s leaves the running version alone, and is logged once', async (_, code, cause) => {
    const beforePrepare = (program) => program.code.includes('refused') && Promise.reject(new Error('no thread'));
    const kit = await openLibrary({ 'a.js': 'say(1)' }, { beforePrepare });
    kit.write('a.js', code);
    await until(() => kit.library.scripts[0]).toMatchObject({ state: 'running', cause });
    await settled(kit);
    expect(kit.lines.filter((line) => line.includes(cause))).toEqual([
      `Script a was not reloaded, and its previous version keeps running: ${cause}`,
    ]);
    kit.write('a.js', 'say(1)');
    await until(() => kit.library.scripts[0].cause).toBeUndefined();
    expect(kit.steps).toEqual(['prepare a1', 'load a1']);
  });

  test('that comes while earlier scripts are being readied is not read half way', async () => {
    const slow = Promise.withResolvers<void>();
    const beforePrepare = ({ code }) => code.includes('slow') && slow.promise;
    const kit = libraryOn({ 'a.js': 'say("slow")', 'b.js': '', 'c.js': '' }, { beforePrepare });
    const opened = kit.library.open(kit.dir);
    await until(() => kit.steps).toEqual(['prepare b1']);
    renameSync(kit.path('c.js'), kit.path('c.ts'));
    // Long enough for the change to settle.
    await new Promise((resolve) => setTimeout(resolve, DOUBT_MS / 2));
    slow.resolve();
    await opened;
    await until(() => kit.lines.slice(2)).toEqual(['Loaded script c (scripts/c.ts)']);
  });

  test('that fails at its top level brings the previous version back', async () => {
    const { write, said, lines, runs, library } = await openLibrary({ 'a.js': 'say(1)' });
    write('a.js', 'throw new Error("no")');
    await until(() => lines.slice(1)).toEqual([
      'Script a failed to load: no',
      'Started the previous version of script a again',
    ]);
    expect(said).toEqual([1, 1]);
    expect(runs.map(({ isOver }) => isOver)).toEqual([true, true, false]);
    expect(library.scripts[0]).toMatchObject({ state: 'running', cause: 'no' });
  });

  test('that gives two files one id keeps the running one, and says so once', async () => {
    const kit = await openLibrary({ 'a.js': 'say(1)' });
    kit.write('A.ts', 'say(2)');
    await settled(kit);
    await settled(kit);
    expect(kit.lines.filter((line) => /same id|\.zip/.test(line))).toHaveLength(3);
    expect(kit.said).toEqual([1]);
    kit.remove('a.js');
    await until(() => kit.lines.at(-1)).toBe('Reloaded script A (scripts/A.ts)');
  });
});

describe('saving', () => {
  const replace = (path, text) => {
    writeFileSync(`${path}.tmp`, text);
    renameSync(`${path}.tmp`, path);
  };

  test('by a rename works time after time, even with the old size and date', async () => {
    const { path, said } = await openLibrary({ 'a.js': 'say(1)' });
    const { atime, mtime } = statSync(path('a.js'));
    for (const n of [2, 3]) {
      replace(path('a.js'), `say(${n})`);
      utimesSync(path('a.js'), atime, mtime);
      await until(() => said.at(-1)).toBe(n);
    }
  });

  test.each([
    ['deleting', ({ remove }) => remove('a.js')],
    ['emptying', ({ write }) => write('a.js', '')],
  ])('by %s the file first is one reload', async (_, begin) => {
    const clock = new ManualClock();
    const kit = await openLibrary({ 'a.js': 'say(1)' }, { clock });
    const after = vi.spyOn(clock, 'after');
    const timers = (ms) => after.mock.calls.filter(([delayMs]) => delayMs === ms).length;
    begin(kit);
    await until(() => timers(DOUBT_MS)).toBeGreaterThan(0);
    kit.write('b.zip', '-');
    await until(() => timers(QUIET_MS)).toBeGreaterThan(0);
    clock.advance(DOUBT_MS - 1);
    await until(() => kit.lines.at(-1)).toContain('b.zip');
    after.mockClear();
    kit.write('a.js', 'say(2)');
    await until(() => timers(QUIET_MS)).toBeGreaterThan(0);
    await until(() => {
      clock.advance(QUIET_MS);
      return kit.said;
    }).toEqual([1, 2]);
    expect(kit.steps).toEqual(['prepare a1', 'load a1', 'prepare a2', 'stop a1', 'load a2']);
  });

  test('a folder file by file loads it once it is whole', async () => {
    const { write, lines, said } = await openLibrary({});
    write('p/manifest.json', manifest('scripts/main.js'));
    await until(() => lines.at(-1)).toContain('the entry');
    write('p/scripts/main.js', 'import "lib/b"; say(2)');
    await until(() => lines.at(-1)).toContain('cannot find "lib/b"');
    write('p/scripts/lib/b.js', 'say(1)');
    await until(() => said).toEqual([1, 2]);
  });

  test('works after the scripts folder was deleted, or swapped for another', async () => {
    const { write, remove, path, dir, said, library } = await openLibrary({ 'a/main.js': 'say(1)' });
    const saves = async (n) => {
      write('a/main.js', `say(${n})`);
      await until(() => said.at(-1)).toBe(n);
    };
    remove('');
    await until(() => library.scripts).toEqual([]);
    await saves(2);
    remove('');
    await saves(3);
    await saves(4);
    renameSync(path(''), `${dir}/old`);
    await saves(5);
    await saves(6);
    remove('a');
    await saves(7);
    await saves(8);
  });

  test.each([
    ['file', 'scripts/a.js', 'dev/main.js'],
    ['folder', 'scripts/a', 'dev'],
    ['scripts folder', 'scripts', 'dev'],
  ])('the target of a linked %s reloads it', async (_, link, target) => {
    const { library, dir, said } = libraryOn({});
    mkdirSync(`${dir}/dev`);
    if (link !== 'scripts') mkdirSync(`${dir}/scripts`);
    writeFileSync(`${dir}/dev/main.js`, 'say(1)');
    symlinkSync(`${dir}/${target}`, `${dir}/${link}`);
    await library.open(dir);
    for (const [n, save] of [replace, writeFileSync, replace].entries()) {
      save(`${dir}/dev/main.js`, `say(${n + 2})`);
      await until(() => said.at(-1)).toBe(n + 2);
    }
    rmSync(`${dir}/dev`, { recursive: true });
    await until(() => library.scripts).toEqual([]);
    mkdirSync(`${dir}/dev`);
    writeFileSync(`${dir}/dev/main.js`, 'say(5)');
    await until(() => said.at(-1)).toBe(5);
  });
});

describe('a run that ends by itself', () => {
  test('as lost starts again with its program and its strikes', async () => {
    const { runs, lines, said, write, library } = await openLibrary({ 'a.js': 'say(1)' });
    write('a.js', ')');
    await until(() => lines).toHaveLength(2);
    runs[0].end('lost');
    await until(() => lines.slice(2)).toEqual([
      'Script a was stopped, and will start again: it was lost. Its variables are lost.',
      'Started script a again',
    ]);
    expect(said).toEqual([1, 1]);
    expect(runs[1].strikes).toBe(runs[0].strikes);
    expect(library.scripts[0].state).toBe('running');
  });

  test.each([
    ['quarantined', 'quarantined', ({ library }) => library.operate('reload', 'a')],
    ['quarantined', 'quarantined', ({ write }) => write('a.js', 'say(2)')],
    ['memory', 'out of memory', ({ library }) => library.operate('load', 'a')],
  ])('as %s stays down until it is revived, with fresh strikes', async (kind, state, revive) => {
    const kit = await openLibrary({ 'a.js': 'say(1)' });
    kit.runs[0].end(kind);
    kit.write('a.js', ')');
    await settled(kit);
    kit.write('a.js', 'say(1)');
    await settled(kit);
    expect(kit.library.scripts[0]).toMatchObject({ state, cause: `it was ${kind}` });
    expect(kit.lines[1]).toContain(`Script a is ${state}`);
    await revive(kit);
    await until(() => kit.library.scripts[0]).toMatchObject({ state: 'running', cause: undefined });
    expect(kit.runs).toHaveLength(2);
    expect(kit.runs[1].strikes).not.toBe(kit.runs[0].strikes);
  });

  test('while its successor is prepared is not started again', async () => {
    const kit = libraryOn({ 'a.js': '' }, { beforePrepare: () => kit.runs[0]?.end('lost') });
    await kit.library.open(kit.dir);
    await kit.library.operate('reload', 'a');
    await settled(kit);
    expect(kit.steps).toEqual(['prepare a1', 'load a1', 'prepare a2', 'load a2']);
  });
});

test('what an operator unloaded stays so through changes and absence, until it is loaded', async () => {
  const kit = await openLibrary({ 'a.js': 'say(1)' });
  await kit.library.operate('unload', 'a');
  kit.write('a.js', 'say(2)');
  await settled(kit);
  kit.remove('a.js');
  await until(kit.states).toEqual({});
  kit.write('a.js', 'say(3)');
  await until(kit.states).toEqual({ a: 'unloaded' });
  await kit.library.operate('reload');
  expect(kit.said).toEqual([1]);
  await kit.library.operate('load', 'a');
  expect(kit.said).toEqual([1, 3]);
});
