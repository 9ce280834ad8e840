import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { buildPlugin } from '@yeow/build';
import { describe, expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../../../apps/cli/src/cli.testkit.ts';
import { startServer } from './index.ts';
import { plugin, printed } from './kit.testkit.ts';

const greeter = (word) => `import { eventOn } from '@yeow/api';
  eventOn('playerJoin', ({ player }) => player.sendMessage('${word}, ' + player.name));`;

describe('loading', () => {
  test('a plugin comes from a folder or a zip, and a second load replaces it under its players', async () => {
    const dir = await folderWith({ 'yeow.json': '{"name": "hi", "version": "1"}', 'src/index.ts': greeter('Hello') });
    await using server = await startServer({ plugins: [dir] });
    const alice = await server.join('Alice');
    expect(alice.messages).toEqual(['Hello, Alice', 'Alice joined the game']);

    await server.loadPlugin({ name: 'hi', code: greeter('Welcome') });
    expect((await server.join('Bob')).messages).toContain('Welcome, Bob');
    await server.loadPlugin(await buildPlugin(dir, join(dir, 'dist')));
    expect((await server.join('Cleo')).messages).toContain('Hello, Cleo');
    await server.unloadPlugin('hi');
    expect((await server.join('Dan')).messages).toEqual(['Dan joined the game']);
    expect(alice.isOnline).toBe(true);
  });

  test('a version that fails to start is refused, and the one before it stays, also over a restart', async () => {
    await using server = await startServer({ plugins: [{ name: 'hi', code: greeter('Hello') }], allowErrors: true });
    await expect(server.loadPlugin({ name: 'hi', code: 'throw 1' })).rejects.toThrow('hi 1.0.0 did not start');
    await server.restart();
    expect((await server.join('Alice')).messages).toContain('Hello, Alice');
  });

  test('a script comes from a file or a folder, with the shared code beside it', async () => {
    const dir = await folderWith({
      '_shared/word.ts': 'export const word: string = "one";',
      'file.ts': 'import { word } from "./_shared/word.ts"; console.log(word);',
      'folder/main.js': 'console.log("two"); system.runInterval(() => console.log("on"), 10);',
    });
    await using server = await startServer({ scripts: [join(dir, 'file.ts'), join(dir, 'folder')] });
    expect([...printed(server, 'file'), ...printed(server, 'folder')]).toEqual(['one', 'two']);
    await server.ticks(20);
    await server.unloadScript('folder');
    await server.ticks(20);
    expect(printed(server, 'folder')).toEqual(['two', 'on', 'on']);
    await server.close();
    expect([existsSync(server.dir), existsSync(join(dir, 'folder/main.js'))]).toEqual([false, true]);
  });

  test.each([
    [{ plugins: ['nowhere'] }, 'nowhere: there is no such folder'],
    [{ plugins: ['nowhere.zip'] }, 'nowhere.zip'],
    [{ plugins: [plugin('let = = 1')] }, /src.index\.ts:2:\d+: error/],
    [{ plugins: [plugin('throw new Error("no")')] }, 'Error: no (at src/index.ts:2:7)'],
    [{ plugins: [plugin('throw new Error("no")')], allowErrors: true }, 'p did not start: Error: no'],
    [{ plugins: [plugin('', { depends: ['bank'] })] }, 'it depends on bank (not installed)'],
    [{ plugins: [plugin(''), plugin('', { name: 'P' })] }, 'Two of the plugins are named "p"'],
    [{ plugins: [{ zip: { 'main.js': '' } }] }, 'inline.zip: the zip has no yeow.json'],
    [{ scripts: ['nowhere.js'] }, 'nowhere.js: there is no such script'],
    [{ scripts: [{ file: 'a.js', code: 'throw new Error("no")' }] }, 'scripts/a.js:1'],
    [{ scripts: [{ file: 'a.tsx', code: '' }] }, 'must end in .js or .ts'],
    [{ files: { '../a': '' } }, 'leads out of'],
    [{ scriptStepsPerTick: 0 }, 'scriptStepsPerTick must be a whole number above 0'],
    [{ date: new Date('soon') }, 'date must be a valid Date'],
  ])('%j is refused', (options, message) => expect(startServer(options)).rejects.toThrow(message));

  test('a restart keeps the store, files, blocks and inventories, and nothing in memory', async () => {
    const counter = plugin(`let here = 0;
      api.eventOn('playerJoin', async ({ player }) => {
        const ever = ((await api.store.get('visits')) ?? 0) + 1;
        await api.store.set('visits', ever);
        await player.sendMessage([++here, ever, await api.fs.readFile('note.txt', 'utf8')].join());
      });
      api.onUnload(() => api.fs.writeFile('note.txt', 'saved'));`);
    const scripts = [
      { file: 's.js', code: 'console.log(world.getDynamicProperty("a")); world.setDynamicProperty("a", 7);' },
    ];
    await using server = await startServer({ plugins: [counter], scripts, files: { 'plugins/p/note.txt': 'given' } });
    const before = await server.join('Alice');
    expect(before.messages).toContain('1,1,given');
    await before.placeBlock({ x: 2, y: -60, z: 0 }, 'gold_block');

    await server.restart();
    expect(before.kickReason).toBe('Server closed');
    const after = await server.join('Alice');
    expect(after.messages).toContain('1,2,saved');
    expect(after.count('gold_block')).toBe(1);
    expect(await server.blockAt({ x: 2, y: -60, z: 0 })).toBe('minecraft:gold_block');
    expect(printed(server, 's')).toEqual(['undefined', '7']);
    expect(readFileSync(join(server.dir, 'plugins/p/note.txt'), 'utf8')).toBe('saved');
    expect((await server.task('store.list', {}, { as: 'p' })).entries).toHaveLength(1);
  });

  test('/yeow and /qs are done when their step is, after the ticks that they need and no others', async () => {
    const slow = plugin('api.onUnload(() => new Promise((resolve) => setTimeout(resolve, 1000)));');
    await using server = await startServer({ plugins: [slow], scripts: [{ file: 's.js', code: 'console.log("up")' }] });
    const alice = await server.join('Alice', { op: true });
    const startMs = server.now;
    expect(await server.command('yeow reload p')).toEqual(['Loaded p 1.0.0', 'Reloaded p 1.0.0.']);
    expect(server.now - startMs).toBe(1000);
    expect(await server.command('qs reload s')).toEqual(['[s] up', 'Reloaded script s (scripts/s.js)']);
    expect(await alice.command('/qs reload s')).toEqual(['Reloaded script s (scripts/s.js)']);
  });

  test('plugins start in the order given, also after a restart, but for one that was unloaded', async () => {
    const named = (name) => plugin('', { name });
    await using server = await startServer({ plugins: ['z', 'gone'].map(named) });
    await server.loadPlugin(named('a'));
    await server.unloadPlugin('gone');
    const before = server.logs.length;
    await server.restart();
    expect(server.logs.slice(before)).toEqual(['Loaded z 1.0.0', 'Loaded a 1.0.0']);
  });

  test("a plugin's worker is on the same clock, is reloaded with it, and fails the step in which it ends", async () => {
    const parent = plugin(
      `const worker = api.createWorker({ name: 'w', entry: api.getAssetsPath('workers/w.js') });
      worker.onMessage(console.log);
      api.onLoad(() => worker.load());
      api.registerCommand('tell', { executor: ({ args }) => worker.postMessage(args[0]) });`,
      {
        permissions: ['node'],
        workers: { w: 'src/w.ts' },
        files: {
          'src/w.ts': `import { onMessage, postMessage } from '@yeow/api';
            onMessage((word) => (word === 'exit' ? process.exit(3) : postMessage(Date.now())));`,
        },
      },
    );
    await using server = await startServer({ plugins: [parent] });
    await server.command('yeow reload p');
    const { now } = server;
    expect(await server.command('tell time')).toEqual([`[p] ${now}`]);
    await expect(server.command('tell exit')).rejects.toThrow('Worker p.w has stopped');
  });

  test('a process with no test runner ends by itself, and leaves nothing in the temporary folder', async () => {
    const TMPDIR = await folderWith();
    const code = `import { startServer } from '${new URL('index.ts', import.meta.url)}';
      await startServer({ date: new Date('soon') }).catch(() => {});
      await using server = await startServer({
        plugins: [{ name: 'p', code: 'setInterval(() => {}, 5)' }],
        scripts: [{ file: 's.js', code: '' }],
      });
      await server.task('world.create', { name: 'hills', terrain: 'noise' });
      console.log((await server.join('Alice')).name);`;
    const options = { env: { ...process.env, TMPDIR }, timeout: 50_000 };
    const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', code], options);
    expect([stdout, readdirSync(TMPDIR)]).toEqual(['Alice\n', []]);
  });
});

describe('time', () => {
  test('timers fire at their own millisecond, and Date and performance agree', async () => {
    const timers = plugin(`const [date, mark] = [Date.now(), performance.now()];
      const tell = (what) => console.log(what, new Date().getTime() - date, performance.now() - mark);
      setTimeout(tell, 75, 'once');
      setInterval(tell, 40, 'again');`);
    await using server = await startServer({ plugins: [timers], date: new Date('2031-05-06T00:00:00Z') });
    expect(printed(server)).toEqual([]);
    await server.ticks(2);
    expect(printed(server)).toEqual(['again 40 40', 'once 75 75', 'again 80 80']);
    await server.skip(3_600_000);
    expect(printed(server).slice(3)).toEqual(['again 3600100 3600100']);
    expect(new Date(server.now).toISOString()).toBe('2031-05-06T01:00:00.100Z');
  });

  test('a handler that never answers is timed out after 100 ticks', async () => {
    await using server = await startServer({
      plugins: [plugin(`api.eventOn('playerChat', () => new Promise(() => {}));`)],
    });
    const alice = await server.join('Alice');
    await alice.chat('hi');
    await server.ticks(98);
    expect(alice.messages).not.toContain('<Alice> hi');
    await server.ticks(1);
    expect(alice.messages).toContain('<Alice> hi');
  });

  test('a blocking call that gets no answer is timed out after 200 ticks', async () => {
    const judge = plugin(`api.eventOn('playerTeleport', () => new Promise(() => {}));`, { name: 'judge' });
    const blocked = plugin(`api.registerCommand('go', { executor({ sender: { uuid } }) {
        for (const x of [1, 2, 3]) api.post('player.teleport', { uuid, world: 'world', x, y: -60, z: 0 });
        console.log($send('task', 'player.getAll', {}).type);
      } });`);
    await using server = await startServer({ plugins: [judge, blocked] });
    await (await server.join('Alice')).command('/go');
    await server.ticks(198);
    expect(printed(server)).toEqual([]);
    await server.ticks(1);
    expect(printed(server)).toEqual(['TimeoutException']);
  });

  test('files, gzip, blocking calls and a spin on the clock all end within the step', async () => {
    const busy = plugin(`api.registerCommand('go', { async executor({ reply }) {
        await api.fs.writeFile('a', await api.Gzip.compress(new Uint8Array(4_000_000)));
        for (const end = Date.now() + 500; Date.now() < end; );
        reply($send('task', 'world.getBlock', { world: 'world', x: 0, y: -61, z: 0 }).type);
      } });`);
    await using server = await startServer({ plugins: [busy] });
    expect(await (await server.join('Alice', { op: true })).command('/go')).toEqual(['minecraft:grass_block']);
  });

  test('an endless loop of calls, or an endless job, gets its share of each tick', async () => {
    const loop = plugin(`let n = 0;
      setTimeout(async () => { for (;; n++) await api.post('player.getAll'); }, 1);
      setInterval(() => console.log(n), 50);`);
    const job = {
      file: 'j.js',
      code: 'let n = 0; system.runJob((function* () { for (;; n++) yield; })()); system.runInterval(() => console.log(n), 1);',
    };
    await using server = await startServer({ plugins: [loop], scripts: [job] });
    await server.ticks(2);
    for (const name of ['p', 'j']) {
      const [earlier, later] = printed(server, name).slice(-2).map(Number);
      expect(later - earlier).toBeGreaterThan(500);
    }
  });

  test('during waits for a socket, where until gives up', async () => {
    const site = createServer((_, response) => response.end('pong')).listen(0, '127.0.0.1');
    onTestFinished(() => void site.close());
    await new Promise((resolve) => site.once('listening', resolve));
    const code = `fetch('http://127.0.0.1:${site.address().port}').then((answer) => answer.text()).then(console.log);`;
    await using server = await startServer({ plugins: [plugin(code, { permissions: ['http:*'] })] });
    await server.during(expect.poll(() => printed(server)).toEqual(['pong']));
    await expect(server.during(Promise.reject(new Error('no')))).rejects.toThrow('no');
    await expect(server.until(() => false, { maxTicks: 2 })).rejects.toThrow('after 2 ticks: () => false');
  });
});

describe('faults', () => {
  const faulty = plugin(`api.registerCommand('boom', { executor() { throw new Error('bang'); } });
    api.registerCommand('cheese', { executor() { api.post('world.setBlock', { world: 'world', x: 0, y: 0, z: 0, blockType: 'cheese' }); } });
    api.registerCommand('spin', { executor() { for (;;); } });`);

  test('an uncaught error fails the step that met it, with its line, and no later one', async () => {
    await using server = await startServer({ plugins: [faulty] });
    await expect(server.command('boom')).rejects.toThrow(/Error in \/boom: bang\n.*src\/index\.ts:2:/);
    await expect(server.command('cheese')).rejects.toThrow(/cheese.*src\/index\.ts:3:/s);
    await expect(
      server.loadScript({ file: 's.js', code: 'system.run(() => null.a)' }).then(() => server.ticks(2)),
    ).rejects.toThrow('scripts/s.js:1');
    await server.ticks();
    expect(server.errors).toHaveLength(3);
  });

  test('a plugin that hangs is stopped where it stands, and comes back as on a server', async () => {
    await using server = await startServer({ plugins: [faulty], allowErrors: true, hangTimeoutMs: 1000 });
    await server.command('spin');
    expect(server.errors).toEqual([expect.stringMatching(/it hung for 1 s.*src\/index\.ts:4:/s)]);
    await server.ticks(40);
    expect(await server.command('boom')).toContainEqual(expect.stringContaining('bang'));
  });

  test.each([
    ['throws', 'throw new Error("bye");', /Error in the unload hook.*bye.*src\/index\.ts:2:/s],
    ['never settles', 'return new Promise(() => {});', 'had not finished unloading after 5 s'],
    ['hangs', 'for (;;);', /p did not unload: it hung for 1 s.*src\/index\.ts:2:/s],
  ])('an unload hook that %s fails the close, which still removes the folder', async (_, body, message) => {
    const hangTimeoutMs = body.startsWith('for') ? 1000 : undefined;
    const server = await startServer({ plugins: [plugin(`api.onUnload(() => { ${body} });`)], hangTimeoutMs });
    await expect(server.close()).rejects.toThrow(message);
    expect(existsSync(server.dir)).toBe(false);
  });

  test('mistakes in a test are named', async () => {
    const server = await startServer();
    await expect(server.ticks(0.5)).rejects.toThrow('ticks needs a whole number');
    await expect(server.skip(-1)).rejects.toThrow('skip needs milliseconds');
    await expect(server.join('no name')).rejects.toThrow("is no player's name");
    await expect(server.task('world.explode!', {})).rejects.toThrow('The game has no task');
    await expect(server.task('world.getBlock', {})).rejects.toThrow('"world" is missing');
    await expect(server.unloadPlugin('p')).rejects.toThrow('No plugin named "p"');
    await expect(server.unloadScript('s')).rejects.toThrow('No script with the id "s"');
    await Promise.all([server.close(), server.close()]);
    await expect(server.ticks()).rejects.toThrow('This server has been closed');
  });
});
