import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { serverFolder } from './disk.testkit.ts';
import { randomFrom } from './kill.testkit.ts';

const KILLS = Number(process.env.YEOW_KILLS ?? 1);
const PORTER = join(import.meta.dirname, 'porter.testkit.ts');

async function runPorter(args, onMessage = () => {}) {
  const child = spawn(process.execPath, [PORTER, ...args]);
  onTestFinished(() => child.kill('SIGKILL'));
  const run = { stderr: '' };
  child.stderr.on('data', (text) => (run.stderr += text));
  createInterface(child.stdout).on('line', (line) => {
    const message = JSON.parse(line);
    Object.assign(run, message);
    onMessage(message, (delayMs) => setTimeout(() => child.kill('SIGKILL'), delayMs));
  });
  const [, signal] = await once(child, 'close');
  return { ...run, signal };
}

test('a kill of a real process creates and destroys no item, and loses nothing acknowledged', {
  timeout: (KILLS + 1) * 60_000,
}, async () => {
  const { dir } = serverFolder();
  let acknowledged = 0;
  const audit = ({ apples, stored, receipt }, seed) => {
    expect(apples, `before seed ${seed}`).toBe(60);
    expect(stored).toBeGreaterThanOrEqual(acknowledged);
    expect(receipt).toBeGreaterThanOrEqual(stored);
  };
  for (let seed = 0; seed < KILLS; seed++) {
    const random = randomFrom(seed);
    let receiptsLeft = 1 + random(80);
    const run = await runPorter([dir, seed], (message, kill) => {
      // Every fifth comes while the last one is being replayed, or soon after.
      if (message.isOpening && seed % 5 === 4) kill(random(600));
      if (message.acknowledged && --receiptsLeft === 0) kill(random(20));
    });
    expect(run).toMatchObject({ signal: 'SIGKILL', stderr: '' });
    if (run.found) audit(run.found, seed);
    acknowledged = run.acknowledged ?? acknowledged;
  }
  const last = await runPorter([dir]);
  expect(last.stderr).toBe('');
  audit(last.found, KILLS);
  expect(acknowledged).toBeGreaterThan(0);
});
