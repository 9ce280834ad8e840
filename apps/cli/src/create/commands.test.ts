import { mkdirSync, readdirSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { binDir, folderWith, startNode } from '../cli.testkit.ts';
import { startOnTerminal } from '../terminal.testkit.ts';
import { readJson } from './vendor.testkit.ts';

const launcher = join(binDir, 'yeow.js');
const checkout = join(binDir, '../../..');
const yeow = (cwd, ...args) => startNode([launcher, ...args], { cwd, env: { ...process.env, NO_COLOR: '1' } }).ended;
const DOWN = '\x1b[B';

function createOnTerminal(cwd, args = '') {
  const terminal = startOnTerminal(`"$NODE" "$YEOW" create ${args}`, cwd, { YEOW: launcher, NO_COLOR: '1' });
  // The prompts hide the cursor, which is more than the test's terminal can draw.
  let output = '';
  terminal.child.stdout.on('data', (text) => {
    output += text;
  });
  return { ...terminal, shows: (text) => expect.poll(() => output).toContain(text) };
}

/** In place of `npm install`. */
function link(project, name, target) {
  const path = join(project, 'node_modules', name);
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(realpathSync(join(checkout, target)), path);
}

test('the answers in a terminal make a project, whose tests pass', async () => {
  const cwd = await folderWith({ 'my-library/notes.txt': '' });
  const { type, shows, ended } = createOnTerminal(cwd);
  await shows('What are you making?');
  type(`${DOWN}\r`);
  await shows('In which folder?');
  type('\r');
  await shows('is not empty');
  type("Al's tips\r");
  expect(await ended).toBe(0);
  await shows("Created the library project Al-s-tips. Next:\r\n\r\n  cd 'Al'\\''s tips'\r\n  npm install\r\n");

  const project = join(cwd, "Al's tips");
  const vendored = Object.values(readJson(project, 'package.json').devDependencies).filter((spec) =>
    /^file:/.test(spec),
  );
  expect(vendored.sort()).toEqual(readdirSync(join(project, 'vendor')).map((file) => `file:vendor/${file}`));
  expect(vendored).toHaveLength(3);

  link(project, 'vitest', 'node_modules/vitest');
  link(project, '@yeow/testing', 'packages/testing');
  link(project, '@yeow/api', 'packages/api');
  // The linked kit is source, all of which Vite would transform.
  const { code, stdout } = await yeow(project, 'test', '--experimental.viteModuleRunner=false', 'library');
  expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringMatching(/Tests +1 passed/) });
  expect(await yeow(project, 'test', 'nothing')).toMatchObject({ code: 1, stderr: expect.stringContaining('nothing') });
}, 180_000);

test('Ctrl-C at a prompt leaves nothing behind', async () => {
  const cwd = await folderWith();
  const { type, shows, ended } = createOnTerminal(cwd, 'homes');
  await shows('What are you making?');
  type('\x03');
  expect(await ended).toBe(130);
  expect(readdirSync(cwd)).toEqual([]);
});

test.each([
  // Standard input stays open, so a prompt would never end.
  ['create', 'my-plugin is not empty: it has "a", "b", "c" and 1 more.'],
  ['create homes --template java', 'There is no template "java". Give --template one of: plugin, library,'],
  ['test', 'vitest is not installed in'],
])('yeow %s exits 1 with one line', async (line, message) => {
  const cwd = await folderWith(Object.fromEntries([...'abcd'].map((name) => [`my-plugin/${name}`, ''])));
  const { code, stderr } = await yeow(cwd, ...line.split(' '));
  expect(code).toBe(1);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(message)]);
});
