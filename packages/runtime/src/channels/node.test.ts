import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runtimeWith } from '../runtime.testkit.ts';
import { folderApproving } from './node.testkit.ts';

/** Runs `code` as the approved plugin `p`, beside any others. Like a bundle, it declares nothing global. */
const withNode = (code, others = {}) =>
  runtimeWith({ p: { code: `{${code}}`, permissions: ['node'] }, ...others }, { dir: folderApproving('p') });

test("a plugin gets Node's modules, globals and environment, all of one realm, and the contract's on top", async () => {
  const { says, dir } = await withNode(`
    const fs = require('fs');
    const caught = (action) => { try { return action(); } catch (error) { return error; } };
    say([
      require('node:crypto').randomBytes(2) instanceof Uint8Array,
      caught(() => fs.readFileSync(__filename)) instanceof Error,
      setTimeout(() => {}).hasRef(),
      new Response('') instanceof Object && typeof WebAssembly === 'object' && typeof module === 'undefined',
      Uint8Array.fromBase64('YQ==').toHex() === '61',
    ]);
    say([process.env.PATH, __dirname, __plugin.name, call('world.get', { name: 'w' })]);
    (async () => {
      say([(await import('node:path')).posix.join('a', 'b'), await post('world.get', { name: 'w' })]);
      const refusals = [caught(() => require('yaml')), await import('./x.js').catch((error) => error)];
      say(refusals.map(({ code, message }) => code + ' ' + message));
    })();`);
  await says(
    Array(5).fill(true),
    [process.env.PATH, join(dir, 'plugins/p'), 'p', { name: 'w' }],
    ['a/b', { name: 'w' }],
    ['yaml', './x.js'].map((name) => expect.stringMatching(`^MODULE_NOT_FOUND .*'${name}'.*only Node's built-in`)),
  );
});

test('the console and the standard streams go to the log, under its name and its limit', async () => {
  const { lines, problems } = await withNode(`
    console.log('%d item', 1, { a: [1] });
    console.warn('careful');
    console.error('wrong');
    require('node:console').count();
    const bytes = Buffer.from('café\\n');
    for (const piece of [bytes.subarray(0, 4), bytes.subarray(4)]) process.stdout.write(piece);
    process.stderr.write('no line break');
    setImmediate(() => { for (let n = 0; n < 5000; n++) console.debug(n); });`);
  await expect.poll(problems).toContainEqual(expect.stringMatching(/\[p\] \d+ log lines were dropped/));
  const first = lines.indexOf('INFO [p] 1 item { a: [ 1 ] }');
  const own = lines.slice(first).filter((line) => /^\w+ \[p\] /.test(line));
  expect(own.slice(1, 7)).toEqual([
    'WARN [p] careful',
    'ERROR [p] wrong',
    'INFO [p] default: 1',
    'INFO [p] café',
    'WARN [p] no line break',
    'INFO [p] 0',
  ]);
});

test('an uncaught exception is logged, and the plugin goes on', async () => {
  const { problems, run, says } = await withNode(`
    process.nextTick(() => { throw new Error('tick'); });
    require('fs').createReadStream(__filename);
    command('ping', () => say('pong'));`);
  await expect
    .poll(problems)
    .toEqual([
      expect.stringMatching(/^WARN \[p\] Error in a callback: Error: tick\n +at main\.js:2:\d+$/),
      expect.stringMatching(/^WARN \[p\] Error in a callback: Error: ENOENT/),
    ]);
  run('ping');
  await says('pong');
});

test('process.exit() ends that plugin alone, whatever it catches, and the log says so', async () => {
  const { problems, run, says } = await withNode(
    `process.on('uncaughtException', () => {});
     command('quit', () => { try { process.exit(3); } finally { say('went on'); } });`,
    { other: "command('ping', () => say('pong'));" },
  );
  run('quit');
  await expect.poll(problems).toContainEqual(expect.stringMatching(/\bp\b.*it called process\.exit\(3\)/));
  run('ping');
  await says('pong');
});
