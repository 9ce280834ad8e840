import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { Transcript } from '../../apps/playtest/src/index.ts';

export const ROOT = join(import.meta.dirname, '../..');

/** A user's shell: with the Node that npm was started on, which may be older than 24, and nothing of the checkout. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_)|npm_config_local_prefix|VITEST|NODE_ENV)/.test(name),
    ),
  ),
  PATH: [dirname(process.env.npm_node_execpath ?? process.execPath), ...process.env.PATH.split(delimiter)]
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  NO_COLOR: '1',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
};

/** Gives the standard output of a command that succeeds, and rejects with all the output of one that does not. */
export function run(cwd, command, ...args) {
  mkdirSync(cwd, { recursive: true });
  return new Promise((resolve, reject) => {
    execFile(command, args, { cwd, env, maxBuffer: 2 ** 26 }, (error, stdout) => {
      if (error) reject(new Error(`In ${cwd}: ${error.message}\n${stdout}`));
      else resolve(stdout);
    });
  });
}

/** A repository with the checkout's files as they are now, committed or not. */
export async function snapshot(dir) {
  const files = await run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0')) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(dir, file));
  }
  await run(dir, 'git', 'init');
  await run(dir, 'git', 'add', '--all');
  const identity = ['user.name=test', 'user.email=test@localhost', 'commit.gpgsign=false'];
  await run(dir, 'git', ...identity.flatMap((setting) => ['-c', setting]), 'commit', '--message=Snapshot');
}

/** Starts `yeow` for the length of the test. */
export function start(yeow, ...args) {
  const child = spawn(yeow, args, { env });
  const log = new Transcript(`The output of "yeow ${args[0]}"`);
  for (const input of [child.stdout, child.stderr]) createInterface({ input }).on('line', (line) => log.add(line));
  const exited = once(child, 'close').finally(() => log.end());
  const stop = async () => {
    child.kill('SIGTERM');
    return (await exited)[0];
  };
  onTestFinished(stop);
  const ask = (line, answer) => {
    child.stdin.write(`${line}\n`);
    return log.next(answer);
  };
  return { log, ask, stop };
}
