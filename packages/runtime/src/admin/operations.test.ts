import { once } from 'node:events';
import { globSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runtimeWith, serverFolder, writePlugin } from '../runtime.testkit.ts';

const APPROVALS = 'plugins/Yeow/runtime/approve.json';

const filesIn = (dir) =>
  globSync(['plugins/**', 'plugins/Yeow/.*/**', 'plugins/Yeow/.cache/.*'], { cwd: dir })
    .filter((path) => statSync(join(dir, path)).isFile())
    .map((path) => path.replace(/\d{4}-[\dTZ-]+/, 'TIME'))
    .sort();

function write(dir, file, text) {
  mkdirSync(dirname(join(dir, file)), { recursive: true });
  writeFileSync(join(dir, file), text);
}

/** Serves zips from a folder of its own. `offer` gives the URL of a new one. */
async function webShelf() {
  const dir = serverFolder();
  const server = createServer(({ url }, response) => {
    if (url.startsWith('/page')) response.end('<html>');
    else if (url.startsWith('/zips/')) response.end(readFileSync(join(dir, url)));
    else response.writeHead(404).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const base = `http://127.0.0.1:${server.address().port}`;
  let count = 0;
  return {
    base,
    offer: async (name, source) => `${base}/${await writePlugin(dir, name, source, `zips/${count++}.zip`)}`,
  };
}

test('install, update and uninstall keep all that they replace', async () => {
  const { dir, yeow, said, states } = await runtimeWith({});
  const { offer } = await webShelf();
  const first = await offer('homes', { version: '1', code: 'say(1)' });
  expect(await yeow('update', first)).toBe('homes is not installed. Use "yeow install".');
  expect(await yeow('install', first)).toBe('Installed plugins/Yeow/homes-1.yeow.zip. Started homes 1.');
  expect(await yeow('install', first)).toContain('homes 1 is already installed');

  expect(await yeow('update', await offer('homes', { version: '2', code: 'null.oops' }))).toContain(
    'homes 1, is running',
  );
  expect(filesIn(dir)).toEqual(['plugins/Yeow/homes-1.yeow.zip']);

  expect(await yeow('update', await offer('homes', { version: '../3', code: 'say(3)' }))).toContain('Updated homes');
  expect(filesIn(dir)).toEqual(['plugins/Yeow/.backup/TIME/homes-1.yeow.zip', 'plugins/Yeow/homes-.._3.yeow.zip']);

  write(dir, 'plugins/homes/data.json', '{}');
  expect(await yeow('uninstall', 'HOMES')).toContain('Unloaded homes. Uninstalled homes: moved');
  expect(filesIn(dir)).toEqual(
    ['homes-.._3.yeow.zip', 'homes-1.yeow.zip', 'homes/data.json'].map((file) => `plugins/Yeow/.backup/TIME/${file}`),
  );
  expect([said, states()]).toEqual([[1, 1, 3], {}]);
});

test('an update is undone on disk when its version is stopped late in its load hooks', async () => {
  const { dir, yeow, runtime } = await runtimeWith({ p: '' }, { hangTimeoutMs: 3000 });
  const code = 'globalThis.__yeowLoadCbs = [() => { for (;;); }];';
  const file = await writePlugin(dir, 'p', { version: '2', code }, 'new.zip');
  expect(await yeow('update', file)).toContain('Reloaded p 2, but its load hooks are still running.');
  await expect.poll(() => runtime.plugins).toMatchObject([{ version: '1.0', state: 'running' }]);
  await expect.poll(() => readdirSync(join(dir, 'plugins/Yeow/.backup'))).toEqual([]);
  expect(filesIn(dir)).toEqual(['plugins/p.yeow.zip']);
});

test('a damaged zip is named by load, and can be updated or uninstalled', async () => {
  const { dir, yeow } = await runtimeWith({});
  for (const file of ['a-1.0.yeow.zip', 'a-b-1.0.yeow.zip']) write(dir, `plugins/Yeow/${file}`, 'PK');
  const file = await writePlugin(dir, 'a', '', 'good.zip');
  expect(await yeow('load', 'a')).toContain('plugins/Yeow/a-1.0.yeow.zip: not a zip');
  expect(await yeow('install', file)).toContain('"yeow update" replaces it');
  expect(await yeow('update', file)).toMatch(/^Updated a .* Started a 1\.0\.$/);
  expect(await yeow('uninstall', 'a-b')).toContain('moved plugins/Yeow/a-b-1.0.yeow.zip');
  expect(filesIn(dir).filter((path) => !path.includes('.backup'))).toEqual(['plugins/Yeow/a-1.0.yeow.zip']);
});

test('a name finds a zip that was dropped in, and never starts another plugin', async () => {
  const { dir, yeow, problems } = await runtimeWith({ a: '' }, { guardPlugins: ['A', 'typo'] });
  expect(problems()).toEqual(['WARN guard-plugins names typo, but there is no such plugin.']);
  await writePlugin(dir, 'b', '');
  expect(await yeow('reload', 'b')).toBe('Started b 1.0.');
  await yeow('unload', 'all');
  await writePlugin(dir, 'other', '', 'plugins/a.yeow.zip');
  expect(await yeow('load', 'all')).toMatch(/^plugins\/a\.yeow\.zip holds other, not a\..*\nStarted b 1\.0\.$/);
});

test('a version that changes the letter case of its name keeps its data folder', async () => {
  const code = `$send('fs', 'appendFile', { path: 'n', data: '!' });
    say([$send('fs', 'readFile', { path: 'n' }).data, $send('env', {}).pluginDir]);`;
  const { dir, yeow, says } = await runtimeWith({ Homes: code });
  await yeow('update', await writePlugin(dir, 'homes', code, 'new.zip'));
  await says(['!', 'plugins/Homes'], ['!!', 'plugins/Homes']);
  expect(await yeow('uninstall', 'homes')).toContain(', plugins/Homes to');
});

test('load takes a path or a URL, and installs nothing', async () => {
  const { dir, yeow } = await runtimeWith({});
  const { offer } = await webShelf();
  const file = await writePlugin(dir, 'a', '', 'my builds/a.zip');
  expect(await yeow('load', file)).toBe('Started a 1.0.');
  expect(await yeow('load', file)).toContain('a 1.0 is already running, from my builds/a.zip');
  expect(await yeow('load', await offer('b', ''))).toBe('Started b 1.0.');
  expect(await yeow('reload', 'b', file)).toContain('my builds/a.zip holds a, not b');
  expect(await yeow('reload', 'all')).toBe('Reloaded a 1.0.\nReloaded b 1.0.');
  expect(filesIn(dir)).toEqual(['plugins/Yeow/.cache/b.yeow.zip']);
});

test('a bad source is named, without its secrets, and leaves nothing behind', async () => {
  const { dir, yeow, problems } = await runtimeWith({});
  const { base } = await webShelf();
  expect(await yeow('install', `${base}/gone?token=secret`)).toBe(
    `${base}/gone: cannot download it (the answer was HTTP 404).`,
  );
  expect(await yeow('install', `${base}/page`)).toContain(`${base}/page: not a zip`);
  expect(await yeow('install', 'nope.zip')).toContain('nope.zip: there is no such file');
  expect(await yeow('uninstall', '..')).toContain('There is no plugin named ".."');
  expect(await yeow('load', 'nope')).toContain('There is no plugin named "nope"');
  expect([filesIn(dir), problems()]).toEqual([[], []]);
});

describe('approval', () => {
  const codeIn = (lines) => /yeow approve (\w{6})$/.exec(lines.findLast((line) => line.includes('needs approval')))[1];

  test.each([[{ permissions: ['node'] }], [{ native: [{ serviceId: 's', files: [] }] }]])(
    '%j runs only once approved, by a code that works once',
    async (manifest) => {
      const { dir, yeow, said, states, lines } = await runtimeWith({
        p: { code: 'say(1)', ...manifest },
        user: { depends: ['p'] },
      });
      expect([said, states()]).toEqual([[], { p: 'unapproved', user: 'waiting' }]);
      const answer = await yeow('load', 'p');
      const code = codeIn(lines);
      expect(answer).not.toContain(code);
      expect(await yeow('approve', code.toUpperCase())).toBe('Approved p. Started p 1.0.');
      expect(await yeow('approve', code)).toContain('No plugin is waiting for that code');
      expect(await yeow('reload', 'p')).toBe('Reloaded p 1.0.');
      expect(states()).toEqual({ p: 'running', user: 'running' });
      expect(JSON.parse(readFileSync(join(dir, APPROVALS), 'utf8'))).toEqual({ p: expect.any(Number) });
      await yeow('uninstall', 'p');
      expect(JSON.parse(readFileSync(join(dir, APPROVALS), 'utf8'))).toEqual({});
    },
  );

  test('a new version that asks for more waits, while the old one runs', async () => {
    const { dir, yeow, lines } = await runtimeWith({ p: '' });
    await writePlugin(dir, 'p', { version: '2', permissions: ['node'] });
    expect(await yeow('reload', 'p')).toMatch(/^p 2 must be approved.*p 1\.0, is running/);
    expect(await yeow('approve', codeIn(lines))).toBe('Approved p. Reloaded p 2.');
  });

  test("the operator is told a program's source, and an update that fails once approved is undone", async () => {
    const { dir, yeow, lines } = await runtimeWith({ p: '' });
    const native = [{ serviceId: 's', files: [], source: 'my\nrepo' }];
    await yeow('update', await writePlugin(dir, 'p', { version: '2', native, code: 'null.oops' }, 'new.zip'));
    expect(lines.at(-1)).toContain('runs native programs (said to be from "my\\nrepo")');
    expect(await yeow('approve', codeIn(lines))).toContain('p 1.0, is running');
    expect(filesIn(dir)).toEqual([APPROVALS, 'plugins/p.yeow.zip']);
  });

  test('a file that cannot be parsed approves nothing and is kept; one saved on Windows is read', async () => {
    const dir = serverFolder();
    write(dir, APPROVALS, '{ "p": 1, }');
    const { yeow, lines } = await runtimeWith({ p: { permissions: ['node'] } }, { dir });
    expect(await yeow('approve', codeIn(lines))).toMatch(/approve\.json: cannot read it .*line 1/);
    expect(readFileSync(join(dir, APPROVALS), 'utf8')).toBe('{ "p": 1, }');
    write(dir, APPROVALS, '\uFEFF{\r\n"P": 1\r\n}\r\n');
    expect(await yeow('load', 'p')).toBe('Started p 1.0.');
  });

  test('the setting is read at each load', async () => {
    let isRequired = true;
    const { yeow, states } = await runtimeWith(
      { p: { permissions: ['node'] } },
      { requiresApproval: async () => isRequired },
    );
    expect(states()).toEqual({ p: 'unapproved' });
    isRequired = false;
    expect(await yeow('load', 'p')).toBe('Started p 1.0.');
  });
});
