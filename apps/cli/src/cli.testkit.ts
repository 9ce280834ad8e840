import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

export const binDir = join(import.meta.dirname, '../bin');
export const project = { 'yeow.json': '{"name": "homes", "version": "1.0.0"}', 'src/index.ts': 'console.log(1);' };

export async function writeFiles(dir, files) {
  for (const [file, content] of Object.entries(files)) {
    if (content === undefined) continue;
    await mkdir(dirname(join(dir, file)), { recursive: true });
    await writeFile(join(dir, file), content, { mode: String(content).startsWith('#!') ? 0o755 : 0o644 });
  }
}

/** A folder outside the checkout with these files, removed after the test. */
export async function folderWith(files = {}) {
  const dir = await realpath(await mkdtemp(join(tmpdir(), 'yeow cli-')));
  onTestFinished(() => rm(dir, { recursive: true }));
  await writeFiles(dir, files);
  return dir;
}

/** Starts Node. `ended` waits for its output to close, and so for whatever it started, too. */
export function startNode(args, options = {}) {
  const child = spawn(process.execPath, args, options);
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].on('data', (chunk) => {
      output[name] += chunk;
    });
  }
  return { child, output, ended: once(child, 'close').then(([code]) => ({ code, ...output })) };
}

export const yeow = (cwd, ...args) => startNode([join(binDir, 'yeow.js'), ...args], { cwd });
