import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  statSync,
  symlinkSync,
  truncateSync,
  utimesSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { serverFolder } from '../runtime.testkit.ts';
import { FORMS, failure, shopWith } from './files.testkit.ts';

const EVERYWHERE = { permissions: ['fs:*'] };
const b64 = (text) => Buffer.from(text).toString('base64');

test.each(Object.entries(FORMS))('every operation works in the %s form', async (_, form) => {
  const { sender, text, dir } = await shopWith(EVERYWHERE);
  const fs = sender('fs', form);
  for (const [scope, folder] of [
    ['', 'plugins/shop'],
    ['plugin.', 'plugins/shop'],
    ['server.', '.'],
    ['outer.', '.'],
  ]) {
    const path = 'a/b/é.txt';
    expect(await fs(`${scope}exists`, { path })).toBe(false);
    expect(await fs(`${scope}writeFile`, { path, data: 'gone' })).toBe(true);
    expect(await fs(`${scope}writeBase64`, { path, data: b64('hé') })).toBe(true);
    expect(await fs(`${scope}appendFile`, { path, data: '😀' })).toBe(true);
    expect(await fs(`${scope}appendBase64`, { path: 'a\\b\\é.txt', data: b64('!') })).toBe(true);
    expect(text(`${folder}/${path}`)).toBe('hé😀!');
    expect(await fs(`${scope}readFile`, { path })).toEqual({ data: 'hé😀!' });
    expect(await fs(`${scope}readBase64`, { path })).toEqual({ data: b64('hé😀!') });
    const time = expect.closeTo(Date.now(), -6);
    const stat = { isFile: true, isDirectory: false, size: 8, mtimeMs: time, ctimeMs: time };
    expect(await fs(`${scope}stat`, { path })).toEqual(stat);
    expect(await fs(`${scope}mkdir`, { path: 'a/c/d' })).toBe(true);
    expect(await fs(`${scope}isDirectory`, { path: 'a/c/d' })).toBe(true);
    expect(await fs(`${scope}isDirectory`, { path })).toBe(false);
    expect((await fs(`${scope}list`, { path: 'a' })).sort()).toEqual(['b', 'c']);

    const writing = await fs(`${scope}openWrite`, { path, flags: 'a' });
    expect(await fs(`${scope}write`, { ...writing, data: b64('0123') })).toBe(true);
    expect(await fs(`${scope}end`, writing)).toBe(true);
    const { id, size } = await fs(`${scope}openRead`, { path, start: 8, end: 10 });
    expect(size).toBe(12);
    expect(await fs(`${scope}read`, { id, maxBytes: 2 })).toEqual({ data: b64('01') });
    expect(await fs(`${scope}read`, { id })).toEqual({ data: b64('2') });
    expect(await fs(`${scope}read`, { id })).toEqual({ eof: true });
    expect(await fs(`${scope}close`, { id })).toBe(true);
    expect(await fs(`${scope}close`, { id })).toBe(true);
    expect(await fs(`${scope}read`, { id })).toEqual(failure('Stream not found'));

    expect(await fs(`${scope}delete`, { path: 'a' })).toBe(true);
    expect(await fs(`${scope}delete`, { path: 'a' })).toBe(false);
  }
  expect(await fs('outer.getServerPath')).toEqual({ path: dir });
  expect(await fs('outer.systemPaths')).toMatchObject({ home: homedir(), desktop: join(homedir(), 'Desktop') });
  expect(await fs('server.systemPaths')).toEqual({ err: 'Unknown fs operation: server.systemPaths' });
});

test('a mistake is named, with the path as it was given, and changes nothing', async () => {
  const { sender, put, text, dir } = await shopWith();
  const fs = sender('fs');
  put('plugins/shop/f', 'kept');
  put('plugins/shop/huge', '');
  truncateSync(join(dir, 'plugins/shop/huge'), 2 ** 26 + 1);
  const reading = await fs('openRead', { path: 'f' });
  for (const [operation, args, err] of [
    ['readFile', { path: 'no' }, 'not found: no'],
    ['stat', { path: 'no' }, 'not found: no'],
    ['list', { path: 'no' }, 'not found: no'],
    ['list', { path: 'f' }, 'not a directory: f'],
    ['readFile', { path: '.' }, 'not a file: .'],
    ['readFile', { path: 'huge' }, 'over the limit of 64 MiB for one read: huge'],
    ['writeFile', { path: 'f/g', data: '' }, 'not a directory: f/g'],
    ['writeFile', { path: 'x'.repeat(300), data: '' }, `name too long: ${'x'.repeat(300)}`],
    ['writeFile', { path: 'f' }, 'fs writeFile: "data" is missing'],
    ['writeFile', { path: 'f', data: { a: 1 } }, 'fs writeFile: "data" must be a string, not {"a":1}'],
    ['writeBase64', { path: 'f', data: 'a b!' }, 'fs writeBase64: "data" must be base64, not "a b!"'],
    ['delete', {}, 'fs delete: "path" is missing'],
    ['exists', { path: 'a\0' }, expect.stringContaining('NUL')],
    ['mkdir', { path: 'f' }, 'already exists: f'],
    ['openWrite', { path: 'f', flags: 'wx' }, 'already exists: f'],
    ['openWrite', { path: 'f', flags: 'r+' }, 'fs openWrite: "flags" must be "w", "a" or "wx", not "r+"'],
    ['openRead', { path: 'f', start: 5 }, '"start" (5) is past the end (4): f'],
    ['openRead', { path: 'f', start: -1 }, 'fs openRead: "start" must be a whole number, at least 0, not -1'],
    ['openRead', { path: 'f', start: 2, end: 1 }, 'fs openRead: "end" must be a whole number, at least 2, not 1'],
    ['write', { ...reading, data: '' }, 'not open for writing: f'],
    ['constructor', {}, 'Unknown fs operation: constructor'],
  ]) {
    expect(await fs(operation, args), operation).toEqual({ err });
  }
  expect(await fs('exists', { path: 'f/g' })).toBe(false);
  expect(text('plugins/shop/f')).toBe('kept');
});

test('no path leads out of the data folder', async () => {
  const { sender, put, link, text, dir } = await shopWith();
  const fs = sender('fs');
  put('plugins/shop2/secret', 'secret');
  link('plugins/shop/file', '../shop2/secret');
  link('plugins/shop/folder', join(dir, 'plugins/shop2'));
  link('plugins/shop/dangling', '../shop2/new');
  link('plugins/shop/chain', 'dangling');
  link('plugins/shop/loop', 'loop');
  link('plugins/shop/inner', 'real/file');
  const beyond = ['../shop2/secret', '..\\shop2\\secret', 'a/../../shop2/secret', join(dir, 'plugins/shop2/secret')];
  beyond.push('..', 'C:\\secret', 'folder/secret', 'folder/new/deep', 'dangling/deep');
  const links = ['file', 'folder', 'dangling', 'chain'];
  const operations = 'readFile writeFile appendFile exists stat mkdir list openRead openWrite'.split(' ');
  for (const path of [...beyond, ...links]) {
    for (const operation of links.includes(path) ? operations : [...operations, 'delete']) {
      expect(await fs(operation, { path, data: 'x' }), operation).toEqual({ err: `Path traversal: ${path}` });
    }
  }
  expect(await fs('writeFile', { path: 'loop', data: '' })).toEqual({ err: 'too many symbolic links: loop' });

  expect(await fs('writeFile', { path: 'inner', data: 'through' })).toBe(true);
  expect(await fs('readFile', { path: 'x/../real/file' })).toEqual({ data: 'through' });
  expect(await fs('writeFile', { path: '..dots', data: '' })).toBe(true);
  expect(await fs('delete', { path: 'folder' })).toBe(true);
  expect(await fs('delete', { path: '.' })).toBe(true);
  expect(readdirSync(join(dir, 'plugins/shop2'))).toEqual(['secret']);
  expect(text('plugins/shop2/secret')).toBe('secret');
});

test('an operator may link the server folder and the data folder elsewhere', async () => {
  const [real, data, links] = [serverFolder(), serverFolder(), serverFolder()];
  symlinkSync(real, join(links, 'server'));
  const { sender, link } = await shopWith(EVERYWHERE, join(links, 'server'));
  const fs = sender('fs');
  link('plugins/shop', data);
  expect(await fs('writeFile', { path: 'a/b', data: '' })).toBe(true);
  expect(await fs('server.writeFile', { path: 'c', data: '' })).toBe(true);
  expect([existsSync(join(data, 'a/b')), existsSync(join(real, 'c'))]).toEqual([true, true]);
  expect(await fs('server.list', { path: '..' })).toEqual({ err: 'Path traversal: ..' });
  expect(await fs('outer.mkdir', { path: join(real, 'plugins/Yeow/runtime/x') })).toEqual(failure('Protected'));
  expect(await fs('outer.delete', { path: join(links, 'server') })).toEqual(failure('Protected'));
});

test('the runtime folder, the lock file, pipes and devices are refused in every scope', async () => {
  const { sender, put, link, text, dir } = await shopWith(EVERYWHERE);
  const fs = sender('fs');
  put('plugins/Yeow/runtime/approve.json', '{}');
  put('yeow.lock', '');
  link('alias', 'plugins/Yeow/runtime');
  mkdirSync(join(dir, 'plugins/shop'));
  linkSync(join(dir, 'yeow.lock'), join(dir, 'plugins/shop/twin'));
  execFileSync('mkfifo', [join(dir, 'plugins/shop/pipe')]);
  for (const scope of ['server', 'outer']) {
    for (const operation of ['writeFile', 'appendFile', 'openWrite', 'mkdir', 'delete']) {
      for (const path of ['plugins/Yeow/runtime/approve.json', 'alias/new', 'yeow.lock']) {
        expect(await fs(`${scope}.${operation}`, { path, data: 'x' })).toEqual(failure(`Protected: ${path}`));
      }
    }
    for (const path of ['plugins/Yeow/runtime', 'plugins/Yeow', 'plugins', '.']) {
      expect(await fs(`${scope}.delete`, { path })).toEqual(failure(`Protected: ${path}`));
    }
    expect(await fs(`${scope}.readFile`, { path: 'alias/approve.json' })).toEqual({ data: '{}' });
    expect(await fs(`${scope}.readFile`, { path: 'yeow.lock' })).toEqual(failure('lock file'));
    expect(await fs(`${scope}.writeFile`, { path: 'plugins/Yeow/runtime2', data: '' })).toBe(true);
  }
  for (const operation of ['readFile', 'openRead', 'writeFile', 'appendFile', 'openWrite']) {
    expect(await fs(operation, { path: 'twin', data: '' })).toEqual(failure('lock file'));
    expect(await fs(operation, { path: 'pipe', data: '' })).toEqual({ err: 'not a file: pipe' });
  }
  expect(text('plugins/Yeow/runtime/approve.json')).toBe('{}');
});

test('each operation needs its node, whichever scope the frame names for a stream', async () => {
  const { sender, put } = await shopWith({ permissions: ['fs:server.openRead', 'fs:server.openWrite'] });
  put('a', 'secret');
  for (const form of Object.values(FORMS)) {
    const fs = sender('fs', form);
    expect(await fs('server.readFile', { path: 'a' })).toEqual({ err: 'Permission denied: fs:server.readFile' });
    expect(await fs('outer.getServerPath')).toEqual({ err: 'Permission denied: fs:outer.getServerPath' });
    const reading = await fs('server.openRead', { path: 'a' });
    const writing = await fs('server.openWrite', { path: 'b' });
    expect(await fs('plugin.read', reading)).toEqual({ err: 'Permission denied: fs:server.read' });
    expect(await fs('write', { ...writing, data: '' })).toEqual({ err: 'Permission denied: fs:server.write' });
  }
});

test('frames keep their order, and a sync one sees all that were sent before it', async () => {
  const { evaluate } = await shopWith();
  const { seen, answers, last } = await evaluate(`
    const answers = [];
    const send = (t, data) => later('fs', t, { path: 'f', data }).then((result) => answers.push(result.data ?? result));
    const sent = [send('writeFile', 'x'.repeat(6e6)), send('writeFile', 'a'), send('writeFile', 'b'), send('readFile')];
    await sleep(1);
    sent.push(send('delete'), send('appendFile', 'c'), send('appendFile', 'd'));
    const seen = now('fs', 'readFile', { path: 'f' }).data;
    await Promise.all(sent);
    for (let i = 0; i < 200; i++) {
      later('fs', 'writeFile', { path: 'f', data: 'n' + i });
      if (i % 10 === 0) await sleep(0);
      if (i % 30 === 0 && now('fs', 'readFile', { path: 'f' }).data !== 'n' + i) throw new Error('stale at ' + i);
    }
    return { seen, answers, last: await later('fs', 'readFile', { path: 'f' }) };`);
  expect(seen).toBe('cd');
  expect(answers).toEqual([true, true, true, 'b', true, true, true]);
  expect(last).toEqual({ data: 'n199' });
});

test('writeFile replaces a file whole, keeps its mode, and clears the drafts of killed writers', async () => {
  const { sender, evaluate, put, text, dir } = await shopWith();
  const inData = (name) => join(dir, 'plugins/shop', name);
  put('plugins/shop/f', 'a'.repeat(3e6));
  chmodSync(inData('f'), 0o640);
  put('plugins/shop/.yeow-old.draft', '');
  put('plugins/shop/.yeow-young.draft', '');
  utimesSync(inData('.yeow-old.draft'), 0, 0);
  expect(await sender('fs')('list', { path: '' })).toEqual(['f']);

  const seen = new Set();
  const watch = setInterval(() => seen.add(text('plugins/shop/f').length), 0);
  await evaluate(`for (let i = 0; i < 10; i++) await later('fs', 'writeFile', { path: 'f', data: 'b'.repeat(3e6) });`);
  clearInterval(watch);
  expect([...seen]).toEqual([3e6]);
  expect(text('plugins/shop/f')[0]).toBe('b');
  expect(statSync(inData('f')).mode & 0o777).toBe(0o640);
  expect(readdirSync(inData('')).sort()).toEqual(['.yeow-young.draft', 'f']);
});

test('floods are refused at their limits, and every frame is answered', async () => {
  const { evaluate } = await shopWith();
  const tally = `const tally = async (sent) => Object.entries(Object.groupBy(await Promise.all(sent), (r) => r.err ?? 'ok'))
    .map(([outcome, all]) => [outcome, all.length]);
    const flood = (length, t, p) => tally(Array.from({ length }, () => later('fs', t, p)));`;
  const full = expect.stringContaining('the limit is 100000, or 128 MiB');
  expect(await evaluate(`${tally} return flood(100_005, 'close', { id: 'none' });`)).toEqual([
    ['ok', 100_000],
    [full, 5],
  ]);
  expect(await evaluate(`${tally} return flood(17, 'appendFile', { path: '..', data: 'x'.repeat(2 ** 23) });`)).toEqual(
    [
      ['Path traversal: ..', 16],
      [full, 1],
    ],
  );
  expect(await evaluate(`${tally} return flood(260, 'openWrite', { path: 'f' });`)).toEqual([
    ['ok', 256],
    [expect.stringContaining('limit of 256'), 4],
  ]);
  const oversized = `return later('fs', 'writeFile', { path: 'f', data: 'x'.repeat(2 ** 27) });`;
  expect(await evaluate(oversized)).toEqual(failure('the limit for one write'));
});

test('unloading finishes the writes that were accepted, and closes what was open', async () => {
  const { runtime, text, dir } = await shopWith({
    code: `const { id } = now('fs', 'openWrite', { path: 'log' });
      globalThis.__yeowUnloadCbs = [() => {
        for (let i = 0; i < 5000; i++) later('fs', 'writeFile', { path: 'count', data: String(i) });
        for (let i = 0; i < 3; i++) later('fs', 'write', { id, data: 'YWI=' });
      }];`,
  });
  const isOpen = () =>
    readdirSync('/proc/self/fd').some(
      (fd) => existsSync(`/proc/self/fd/${fd}`) && readlinkSync(`/proc/self/fd/${fd}`).startsWith(dir),
    );
  if (process.platform === 'linux') expect(isOpen()).toBe(true);
  await runtime.stop();
  expect([text('plugins/shop/count'), text('plugins/shop/log')]).toEqual(['4999', 'ababab']);
  if (process.platform === 'linux') expect(isOpen()).toBe(false);
});

test('a stream never writes into a file that has been replaced or deleted', async () => {
  const { evaluate, text } = await shopWith();
  expect(
    await evaluate(`
      const streams = ['w', 'a'].map((flags) => now('fs', 'openWrite', { path: 'log', flags }));
      const write = () => streams.map(({ id }) => now('fs', 'write', { id, data: btoa('!') }));
      now('fs', 'delete', { path: 'log' });
      const afterDelete = write();
      now('fs', 'writeFile', { path: 'log', data: 'new' });
      return [afterDelete, write()];`),
  ).toEqual(Array(2).fill([{ err: 'replaced or deleted while it was open: log' }, true]));
  expect(text('plugins/shop/log')).toBe('new!');
});
