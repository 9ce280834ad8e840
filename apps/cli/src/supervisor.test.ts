import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { binDir, folderWith, startNode } from './cli.testkit.ts';

/** Supervises a stand-in for the server, which does the next of `lives` each time that it is started. */
async function supervised(lives, policy = {}, flags = []) {
  const dir = await folderWith({
    starts: '',
    'program.mjs': `
      import { appendFileSync, readFileSync } from 'node:fs';
      import inspector from 'node:inspector';
      import { continueSupervised } from ${JSON.stringify(pathToFileURL(join(binDir, 'supervisor.js')))};
      await continueSupervised(${JSON.stringify({ delaysMs: [10, 20], windowMs: 120_000, ...policy })});
      const life = readFileSync('starts').length;
      appendFileSync('starts', '.');
      console.log(['started', ...process.argv.slice(2)].join(' '));
      eval(${JSON.stringify(lives)}[life]);`,
  });
  const run = startNode([...flags, 'program.mjs'], { cwd: dir });
  const lines = () =>
    run.output.stdout
      .trimEnd()
      .replace(/^\[\d\d:\d\d:\d\d /gm, '[')
      .split('\n');
  return { ...run, lines };
}

const killed = "process.kill(process.pid, 'SIGKILL')";

test('a server that keeps dying is restarted ever later, and then given up', async () => {
  const { ended, lines } = await supervised([killed, "Promise.reject(new Error('a bug'))", 'process.exit(3)']);
  expect(await ended).toMatchObject({ code: 3, stderr: expect.stringContaining('Error: a bug') });
  expect(lines()).toEqual([
    'started',
    '[ERROR] The server was ended by SIGKILL. Starting it again in 0.01 s.',
    'started',
    '[ERROR] The server exited with code 70. Starting it again in 0.02 s.',
    'started',
    expect.stringMatching(/^\[ERROR\] .*code 3\. It has died 3 times in 2 minutes, so it is not started again/),
  ]);
});

test('old deaths do not count', async () => {
  const { ended, lines } = await supervised([killed, killed, killed, ''], { windowMs: 1 });
  expect((await ended).code).toBe(0);
  expect(lines().filter((line) => line.endsWith('again in 0.01 s.'))).toHaveLength(3);
});

test.each([
  ['a stop', '', 0],
  ["an operator's mistake", 'process.exit(1)', 1],
  ['a SIGTERM that came before it listened for one', "process.kill(process.pid, 'SIGTERM')", 0],
])('there is no restart after %s', async (_, life, code) => {
  const { ended } = await supervised([life]);
  expect(await ended).toEqual({ code, stdout: 'started\n', stderr: '' });
});

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('%s ends the wait for a restart, with code 0', async (signal) => {
  const { child, ended, lines } = await supervised([killed], { delaysMs: [600_000] });
  await expect.poll(lines).toHaveLength(2);
  child.kill(signal);
  expect((await ended).code).toBe(0);
  expect(lines()).toHaveLength(2);
});

test('the server has a fixed limit for what the allocator keeps', async () => {
  const { ended, lines } = await supervised(['console.log(process.env.MALLOC_MMAP_THRESHOLD_)']);
  await ended;
  expect(lines()).toEqual(['started', '1048576']);
});

test("Node's flags reach the server, and the supervisor's debugger port is free again", async () => {
  const life = 'console.log(typeof gc, inspector.url()); setInterval(() => {}, 1000);';
  const { child, output, ended, lines } = await supervised([life], {}, ['--expose-gc', '--inspect=127.0.0.1:0']);
  await expect.poll(lines).toEqual(['started', expect.stringMatching(/^function ws:/)]);
  const [supervisorAddress] = /127\.0\.0\.1:\d+/.exec(output.stderr);
  await expect(fetch(`http://${supervisorAddress}/json/version`)).rejects.toThrow('fetch failed');
  child.kill('SIGTERM');
  await ended;
});
