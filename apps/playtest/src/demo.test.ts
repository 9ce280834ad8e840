import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { Player, Transcript } from './index.ts';
import { playtestForTest } from './playtest.testkit.ts';

/** Runs the demo as the leader of a process group, with a temporary folder of its own. */
function demo(...args) {
  const { dir } = playtestForTest();
  const entry = fileURLToPath(new URL('demo/main.ts', import.meta.url));
  const child = spawn(process.execPath, [entry, ...args], { env: { ...process.env, TMPDIR: dir }, detached: true });
  const output = new Transcript("The demo's output");
  for (const input of [child.stdout, child.stderr]) createInterface({ input }).on('line', (line) => output.add(line));
  const closed = once(child, 'close').finally(() => output.end());
  onTestFinished(async () => {
    child.kill();
    await closed;
  });
  return {
    output,
    stdin: child.stdin,
    pressCtrlC: () => process.kill(-child.pid, 'SIGINT'),
    terminate: () => child.kill(),
    /** The exit code, having checked that no process or file is left. */
    async ending() {
      const [code] = await closed;
      expect(() => process.kill(-child.pid, 0)).toThrow('ESRCH');
      expect(await readdir(dir)).toEqual([]);
      return code;
    },
  };
}

test('the demo shows each example, and exits 0', async () => {
  const { output, ending } = demo();
  const code = await ending();
  const text = output.lines.join('\n');
  expect(code, text).toBe(0);
  expect(text).toMatch(
    /Welcome, Alex.*Alex at 20 -60 12.*· # # # # # # # ·.*spawn is protected.*median [\d.]+ ms.*TPS/s,
  );
});

test('--stay keeps the bots online and hands over the console, until Ctrl-C', async () => {
  const { output, stdin, pressCtrlC, ending } = demo('--stay');
  await output.waitFor('spinner:');
  const [, port, version] = /:(\d+) with Minecraft ([\d.]+)\./.exec(await output.waitFor('Join 127.0.0.1:'));
  stdin.end('list\n');
  await output.waitFor('players online: Alex, Sam');
  using kim = new Player('Kim', { host: '127.0.0.1', port: Number(port), version });
  await kim.heard.waitFor('Welcome, Kim');
  pressCtrlC();
  expect(await ending()).toBe(0);
  await kim.heard.waitFor('Disconnected: Server closed');
});

test.each([
  ['Building', 'pressCtrlC'],
  ['welcome:', 'terminate'],
])('interrupted at "%s" (%s), it leaves nothing behind', async (moment, interrupt) => {
  const run = demo();
  await run.output.waitFor(moment);
  run[interrupt]();
  expect(await run.ending()).toBe(130);
});

test('an unknown flag is an error', async () => {
  const { output, ending } = demo('--stya');
  expect(await ending()).toBe(1);
  expect(output.lines[0]).toContain('--stya');
});
