import { once } from 'node:events';
import { mkdir, readFile, realpath, symlink } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { writePluginZip } from '@yeow/fs-assets';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { attachDebugger, devProject } from './dev.testkit.ts';
import { YeowProcess } from './index.ts';
import { playtestForTest, problemsOf } from './playtest.testkit.ts';

const manifest = (more) =>
  JSON.stringify({
    name: 'homes',
    version: '1.0.0',
    permissions: ['node'],
    depends: ['bank'],
    workers: { side: 'src/side.ts' },
    ...more,
  });

const INDEX = `import { assets, createWorker, getAssetsPath, log, onLoad, post, registerCommand } from '@yeow/api';
import { mark } from 'marks';
import { word } from './words/word.ts';
registerCommand('word', { executor: ({ reply }) => reply(word + mark) });
registerCommand('throw', { executor() { throw new Error('on purpose'); } });
registerCommand('awaited', { async executor() { await post('world.getTime', { world: 'nowhere' }); } });
registerCommand('forgotten', { executor() { void post('world.getTime', { world: 'elsewhere' }); } });
onLoad(() => createWorker({ name: 'side', entry: getAssetsPath('workers/side.js') }).load());
onLoad(async () => log.info('asset', await assets.read(getAssetsPath('motd.txt'), 'utf8')));
onLoad(() => log.info('word', word));`;

const wordFile = (word) => `export const word: string = '${word}';`;
const WORD = 'src/words/word.ts';

describe('one session, with a player who stays', () => {
  const owned = new AsyncDisposableStack();
  let [project, yeow, alex] = [];
  afterAll(() => owned.disposeAsync());
  beforeAll(async () => {
    project = await devProject(owned, {
      'yeow.json': '{ "name": ',
      'tsconfig.json': '{ "compilerOptions": { "strict": true, "lib": ["es5"], "types": [] }, "files": ["types.ts"] }',
      'types.ts': 'export const count: number = 1;',
      'src/index.ts': INDEX,
      'src/side.ts': 'console.log("side one");',
      [WORD]: wordFile('one'),
      'assets/motd.txt': 'first',
      'scripts/hello.js': 'console.log("script one");',
      '.yeow/dev/server.properties': 'server-ip=0.0.0.0',
      '../marks/package.json': '{ "name": "marks", "main": "index.js" }',
      '../marks/index.js': 'export const mark = "!";',
    });
    const modules = join(project.dir, 'node_modules');
    await mkdir(modules);
    await symlink(join(project.dir, '../marks'), join(modules, 'marks'));
    await symlink(
      await realpath(join(import.meta.dirname, '../../../node_modules/typescript')),
      `${modules}/typescript`,
    );
    for (const [name, computedPermissions] of [
      ['bank', []],
      ['stranger', ['node']],
    ]) {
      const entries = { 'yeow.json': JSON.stringify({ name, computedPermissions }), '.yeow/main.js': '' };
      await writePluginZip(join(project.dir, `.yeow/dev/plugins/${name}.yeow.zip`), entries);
    }
    ({ yeow, alex } = await project.start());
  });

  /** Does something, and waits for these lines to follow, in this order. */
  async function after(action, ...patterns) {
    const { lines } = yeow.log;
    let from = lines.length;
    await action();
    for (const pattern of patterns) from = lines.indexOf(await yeow.log.waitFor(pattern, from), from);
  }
  const saved = (file, text, ...patterns) => after(() => project.save(file, text), ...patterns);

  test('it listens on loopback, whatever its folder says', () => {
    expect(yeow.log.lines).toContainEqual(expect.stringContaining('Yeow ready on 127.0.0.1:'));
  });

  test('a project that is broken at the start runs once it is mended, and only its own plugin needs no approval', async () => {
    await yeow.log.waitFor('yeow.json is not valid JSON');
    await yeow.log.waitFor('stranger needs approval');
    await saved('yeow.json', manifest(), 'Started homes 1.0.0');
    await alex.ask('/word', 'one!');
  });

  test('a build error shows its line and keeps the old version', async () => {
    await saved(WORD, 'export const word = ;', /word\.ts:1:21: error/, '| export const word = ;');
    await alex.ask('/word', 'one!');
    await saved(WORD, wordFile('two'), 'Reloaded homes');
    await alex.ask('/word', 'two!');
  });

  test('so does a version that throws as it starts', async () => {
    await saved(
      WORD,
      `${wordFile('bad')}\nthrow new Error('early');`,
      /early \(at src\/words\/word.ts:2:7\).*previous/,
    );
    await alex.ask('/word', 'two!');
  });

  test('the last of a burst of saves wins', async () => {
    const burst = async () => {
      for (let count = 1; count <= 30; count++) await project.save(WORD, wordFile(count));
    };
    await after(burst, 'word 30', 'Reloaded homes');
    await alex.ask('/word', '30!');
  });

  test('assets, workers, linked libraries and scripts reload too', async () => {
    await saved('assets/motd.txt', 'second', 'asset second', 'Reloaded homes');
    await saved('src/side.ts', 'console.log("side two");', 'side two', 'Reloaded homes');
    await saved('../marks/index.js', 'export const mark = "?";', 'Reloaded homes');
    await alex.ask('/word', '30?');
    await saved('scripts/hello.js', 'console.log("script two");', 'script two');
  });

  test('type errors come and go, in files that the build does not read as well', async () => {
    await saved('types.ts', 'export const count: number = "one";', '1 type error', 'types.ts:1:14: error TS2322');
    await saved('types.ts', 'export const count: number = 2;', 'The type errors are gone');
  });

  test.each([
    ['throw', 5],
    ['awaited', 6],
    ['forgotten', 7],
  ])('an error in /%s shows line %i of the TypeScript', (command, line) =>
    after(() => alex.say(`/${command}`), new RegExp(`at .*src/index\\.ts:${line}:`)),
  );

  test('a player is an operator until deopped, and in no file', async () => {
    await alex.ask('/yeow reload homes', 'Reloaded homes');
    await yeow.ask('deop Alex', 'Alex');
    expect(await alex.ask('/yeow reload homes', /permission|Unknown|Reloaded/)).not.toContain('Reloaded');
    await yeow.ask('op Alex', 'Made Alex a server operator');
    await alex.ask('/yeow list', 'homes');
    expect(JSON.parse(await readFile(join(project.dir, '.yeow/dev/ops.json'), 'utf8'))).toEqual([]);
  });

  test('a version that lacked a dependency starts with a reload, once that is installed', async () => {
    await saved('yeow.json', manifest({ version: '1.1.0', depends: ['maps'] }), 'depends on maps (not installed)');
    await writePluginZip(join(project.dir, 'maps.zip'), { 'yeow.json': '{"name": "maps"}', '.yeow/main.js': '' });
    await yeow.ask('yeow install ../../maps.zip', 'Started maps');
    await yeow.ask('yeow reload homes', 'Reloaded homes 1.1.0');
  });

  test('a new name replaces the old one', async () => {
    await saved('yeow.json', manifest({ name: 'houses', version: '2.0.0' }), 'Unloaded homes', 'Started houses 2.0.0');
    expect(await yeow.ask('plugins', 'houses')).not.toContain('homes');
    await alex.ask('/word', '30?');
  });

  test('the end of input does not stop it, and Ctrl-C does', async () => {
    yeow.endInput();
    await saved(WORD, wordFile('last'), 'Reloaded houses');
    yeow.signal('SIGINT');
    expect(await yeow.exited).toBe(0);
  });
});

test('with --inspect, breakpoints hold across reloads while the server ticks', async () => {
  await using owned = new AsyncDisposableStack();
  const source = (word) => `import { eventOn } from '@yeow/api';
    const word: string = '${word}';
    eventOn('playerChat', (event) => {
      event.message = event.message + ' ' + word;
    });
    reportError(new Error(word));`;
  const project = await devProject(owned, {
    'yeow.json': '{"name": "echo", "version": "1"}',
    'src/index.ts': source('a'),
  });
  const settings = ['server-ip=localhost', 'profile.callback-timeout-event-ms=60000'];
  const { yeow, alex } = await project.start('--inspect', '0', ...settings.flatMap((each) => ['--set', each]));
  // An address that the author has chosen makes no operators.
  await yeow.ask('op Alex', 'Made Alex a server operator');
  const [url] = /ws:\/\/127\.0\.0\.1:\S+/.exec(await yeow.log.waitFor('Debugger listening'));
  const file = join(project.dir, 'src/index.ts');
  const { nextPause } = await attachDebugger(url, [
    [file, 4],
    [file, 6],
  ]);
  await yeow.log.waitFor(/[( ]src\/index\.ts:6:/);

  async function pauseInHandlerOf(word) {
    const reloaded = yeow.log.next('Reloaded echo');
    await project.save('src/index.ts', source(word));
    const atTop = await nextPause();
    expect([atTop.line, await atTop.evaluate('word')]).toEqual([6, word]);
    await atTop.resume();
    await reloaded;
    alex.say(`hi ${word}`);
    const inHandler = await nextPause();
    expect([inHandler.line, await inHandler.evaluate('event.message')]).toEqual([4, `hi ${word}`]);
    return inHandler;
  }

  const pause = await pauseInHandlerOf('b');
  const { age } = alex.bot.time;
  await expect.poll(() => alex.bot.time.age).toBeGreaterThan(age);
  await pause.resume();
  await alex.heard.waitFor('hi b b');
  expect(problemsOf(yeow).filter((line) => !/Error: [ab]$/.test(line))).toEqual([]);

  // Neither a save nor a stop waits for a version that is paused.
  await pauseInHandlerOf('c');
  await pauseInHandlerOf('d');
  await yeow.log.waitFor('[echo] was paused in the debugger');
  yeow.type('stop');
  expect(await yeow.exited).toBe(0);
  expect(yeow.log.lines.filter((line) => line.includes('Types are not checked'))).toHaveLength(1);
});

test('a mistake on the command line is named, without a stack', async () => {
  const playtest = playtestForTest();
  await using taken = createServer().listen(0, '127.0.0.1');
  await once(taken, 'listening');
  await playtest.write('project/scripts/hello.js', '');
  for (const [args, message] of [
    [['--inspect', playtest.dir], 'A project goes before --inspect'],
    [[join(playtest.dir, 'project'), '--inspect', String(taken.address().port)], 'Choose another port'],
  ]) {
    await using yeow = new YeowProcess(['dev', ...args]);
    expect(await yeow.exited).toBe(1);
    expect(yeow.log.lines.join('\n')).toContain(message);
    expect(yeow.log.lines.join('\n')).not.toMatch(/^\s+at /m);
  }
});
