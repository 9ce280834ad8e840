import { mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../cli.testkit.ts';
import { Saves } from './saves.ts';

const MAIN = 'my project/src/index.ts';
const INPUTS = [MAIN, 'my project/.generated/ids.ts', 'library/src/index.ts'];
const OTHERS = ['art/map.txt', 'my project/assets/motd.txt', 'my project/node_modules/a/b.js', 'my project/run/a.json'];

async function watched() {
  const root = await folderWith(Object.fromEntries([...INPUTS, ...OTHERS].map((file) => [file, 'old'])));
  const at = (path) => join(root, path);
  symlinkSync(at('art'), at('my project/assets/art'));
  const saves = new Saves(at('my project'), at('my project/run'), { warn: expect.unreachable });
  onTestFinished(() => saves[Symbol.asyncDispose]());
  await saves.follow({ files: INPUTS.map(at), folders: ['my project/assets', 'library/assets'].map(at) });
  // What was read before it was watched counts as changed.
  await saves.next();
  const write = (path) => {
    mkdirSync(join(at(path), '..'), { recursive: true });
    writeFileSync(at(path), 'newer');
  };
  return { saves, at, write };
}

test.each([
  ['an input', MAIN],
  ['an input in a hidden folder', 'my project/.generated/ids.ts'],
  ["a library's code", 'library/src/index.ts'],
  ["a library's first asset", 'library/assets/logo.png'],
  ['an asset behind a link', 'art/map.txt'],
  ['types in a new folder', 'my project/types/more/index.d.ts'],
])('a save of %s is noticed', async (_, path) => {
  const { saves, write } = await watched();
  write(path);
  expect(await saves.next()).toBeTypeOf('number');
});

test.each([
  ['file', 'draft.ts', 'draft.ts', MAIN],
  ['folder', 'draft/index.ts', 'draft', 'my project/src'],
])('so is a %s that is replaced by renaming', async (_, written, from, to) => {
  const { saves, at, write } = await watched();
  write(written);
  renameSync(at(to), at('backup'));
  renameSync(at(from), at(to));
  expect(await saves.next()).toBeTypeOf('number');
});

test("a library's folder is still watched after a build that failed for the lack of it", async () => {
  const { saves, at, write } = await watched();
  rmSync(at('library/src'), { recursive: true });
  await saves.next();
  await saves.follow({ files: [at(MAIN)], folders: [] });
  write('library/src/index.ts');
  expect(await saves.next()).toBeTypeOf('number');
});

test("an editor's own files, packages and the server's folder are not saves", async () => {
  const { saves, write } = await watched();
  for (const path of ['src/index.ts~', 'src/.#index.ts', 'notes.md', 'node_modules/a/b.js', 'run/a.json']) {
    write(`my project/${path}`);
  }
  await sleep(100);
  expect(saves.hasMore).toBe(false);
});
