import { readdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { binDir, folderWith, yeow } from '../cli.testkit.ts';
import { startOnTerminal } from '../terminal.testkit.ts';
import { readJson } from './vendor.testkit.ts';
import { vendoredPathOf } from './vendor.ts';

const DOWN = '\x1b[B';

/** Packing a checkout is slow. `tests/install` does it, and runs each template's own tests on the result. */
const PACKS_ONE_FILE = `
  import { writeFileSync } from 'node:fs';
  export async function writeTarballs(dir) {
    writeFileSync(dir + '/yeow-1.tgz', 'packed');
    return { yeow: dir + '/yeow-1.tgz' };
  }`;
const WITHOUT_PACKER = `
  import { registerHooks } from 'node:module';
  const standIn = { format: 'module', shortCircuit: true, source: ${JSON.stringify(PACKS_ONE_FILE)} };
  registerHooks({ load: (url, _, next) => (url.endsWith('/src/pack/index.ts') ? standIn : next(url)) });`;

async function createOnTerminal(cwd, args = '') {
  const HOOK = join(await folderWith({ 'hook.mjs': WITHOUT_PACKER }), 'hook.mjs');
  const env = { HOOK, YEOW: join(binDir, 'yeow.js'), NO_COLOR: '1' };
  const terminal = startOnTerminal(`"$NODE" --import "$HOOK" "$YEOW" create ${args}`, cwd, env);
  // The prompts hide the cursor, which is more than the test's terminal can draw.
  let output = '';
  terminal.child.stdout.on('data', (text) => {
    output += text;
  });
  return { ...terminal, shows: (text) => expect.poll(() => output).toContain(text) };
}

test('the answers in a terminal make a project', async () => {
  const cwd = await folderWith({ 'my-library/notes.txt': '' });
  const { type, shows, ended } = await createOnTerminal(cwd);
  await shows('What are you making?');
  type(`${DOWN}\r`);
  await shows('In which folder?');
  type('\r');
  await shows('is not empty');
  type("Al's tips\r");
  expect(await ended).toBe(0);
  await shows("Created the library project Al-s-tips. Next:\r\n\r\n  cd 'Al'\\''s tips'\r\n  npm install\r\n");

  const { yeow: spec } = readJson(cwd, "Al's tips/package.json").devDependencies;
  expect(readFileSync(join(cwd, "Al's tips", vendoredPathOf(spec)), 'utf8')).toBe('packed');
});

test("yeow test passes its arguments to the project's vitest, and exits as that does", async () => {
  const cwd = await folderWith({
    'node_modules/.keep': '',
    'a.test.js': "test('chosen', () => expect(1).toBe(2)); test('other', () => {});",
  });
  symlinkSync(realpathSync(join(binDir, '../../../node_modules/vitest')), join(cwd, 'node_modules/vitest'));
  const { code, stdout } = await yeow(cwd, 'test', '--globals', '-t', 'chosen', '--reporter=json', '--outputFile=r')
    .ended;
  expect(code, stdout).toBe(1);
  expect(readJson(cwd, 'r')).toMatchObject({ numFailedTests: 1, numPassedTests: 0, numTotalTests: 2 });
});

test.each([
  ['Ctrl-C', '\x03'],
  ['Ctrl-D', '\x04'],
])('%s at a prompt leaves nothing behind', async (_, key) => {
  const cwd = await folderWith();
  const { type, shows, ended } = await createOnTerminal(cwd, 'homes');
  await shows('What are you making?');
  type(key);
  expect(await ended).toBe(130);
  await shows('Nothing was created.');
  expect(readdirSync(cwd)).toEqual([]);
});

test.each([
  // Standard input stays open, so a prompt would never end.
  ['create', 'my-plugin is not empty: it has "a", "b", "c" and 1 more.'],
  ['create homes --template java', 'There is no template "java". Give --template one of: plugin, library,'],
  ['test', 'vitest is not installed in'],
])('yeow %s exits 1 with one line', async (line, message) => {
  const cwd = await folderWith(Object.fromEntries([...'abcd'].map((name) => [`my-plugin/${name}`, ''])));
  const { code, stderr } = await yeow(cwd, ...line.split(' ')).ended;
  expect(code).toBe(1);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(message)]);
});
