import { execFile } from 'node:child_process';
import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { percentile } from '../rig/compare.ts';
import { LAUNCHER } from '../rig/launcher.ts';
import { figure, type Row } from '../row.ts';

const ROUNDS = 7;
const EMPTY_TEST = "import { expect, test } from 'vitest';\ntest('nothing', () => expect(1).toBe(1));\n";

const run = promisify(execFile);

/** All of `yeow test` in a new plugin project, in turn with the same for a test that does not use the kit. */
export async function firstTest(): Promise<Row[]> {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'yeow-bench-'));
  const cwd = folder.path;
  await run(process.execPath, [LAUNCHER, 'create', cwd, '--yes']);
  await run('npm', ['install', '--no-audit', '--no-fund'], { cwd, shell: process.platform === 'win32' });
  await writeFile(join(cwd, 'test/empty.test.ts'), EMPTY_TEST);

  async function secondsOf(file: string): Promise<number> {
    const startMs = performance.now();
    await run(process.execPath, ['node_modules/yeow/apps/cli/bin/yeow.js', 'test', file], { cwd });
    return (performance.now() - startMs) / 1000;
  }

  const [kit, empty]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    kit.push(await secondsOf('test/plugin.test.ts'));
    empty.push(await secondsOf('test/empty.test.ts'));
  }
  const detail = `${figure(kit[0] ?? 0)} s the very first time; an empty test takes ${figure(percentile(empty, 50))} s`;
  return [{ work: "A new project's two tests", value: percentile(kit, 50), unit: ' s', detail, target: { atMost: 2 } }];
}
