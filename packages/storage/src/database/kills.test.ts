import { spawn } from 'node:child_process';
import { hash } from 'node:crypto';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { newFile, open } from './database.testkit.ts';

const BANK = fileURLToPath(new URL('bank.testkit.ts', import.meta.url));
const KILLS = Number(process.env.YEOW_KILLS ?? 3);

async function runBank(command, args, onReceipt = () => {}) {
  const child = spawn(command, args);
  onTestFinished(() => child.kill('SIGKILL'));
  const run = { acknowledged: 0, stderr: '' };
  child.stderr.on('data', (text) => (run.stderr += text));
  createInterface(child.stdout).on('line', (line) => {
    run.acknowledged = Number(line);
    onReceipt(child);
  });
  const [code, signal] = await once(child, 'close');
  return { ...run, code, signal };
}

/** Checks that the transfers in the file are whole and have no gap, and gives their number. */
async function audit(file) {
  const { database } = open(file);
  const paid = Number(await database.readStore('bank', 'paid'));
  expect(await database.readStore('bank', 'owed')).toBe(`${-paid}`);
  const { entries } = await database.listStore('bank', { prefix: 'receipt/', limit: Infinity, maxLength: Infinity });
  const receipts = entries.map(({ value }) => Number(value)).sort((a, b) => a - b);
  expect(receipts).toEqual(Array.from({ length: paid }, (_, index) => index + 1));
  await database.close();
  return paid;
}

test('a kill during commits loses nothing acknowledged, and tears no transaction', {
  timeout: KILLS * 30_000,
}, async () => {
  const file = newFile();
  for (let seed = 0; seed < KILLS; seed++) {
    const [receipts, delay] = hash('sha256', `${seed}`, 'buffer');
    let seen = 0;
    const run = await runBank(process.execPath, [BANK, file], (child) => {
      if (seen++ === receipts) setTimeout(() => child.kill('SIGKILL'), delay % 10);
    });
    expect(run).toMatchObject({ signal: 'SIGKILL', stderr: '' });
    expect(await audit(file)).toBeGreaterThanOrEqual(run.acknowledged);
  }
});

test.skipIf(process.platform === 'win32')('on a full disk, closing gives up and says what is lost', async () => {
  const file = newFile();
  const run = await runBank('sh', ['-c', 'ulimit -f 1000; exec "$@"', 'sh', process.execPath, BANK, file]);
  expect(run.stderr.trim().split('\n')).toEqual([
    expect.stringMatching(/yeow.sqlite cannot be written: .* are retried\.$/),
    expect.stringMatching(/Gave up, and lost 20 writes of bank\. All that was stored is whole\.$/),
  ]);
  expect(run.code).toBe(1);
  expect(run.acknowledged).toBeGreaterThan(0);
  expect(await audit(file)).toBe(run.acknowledged);
});
