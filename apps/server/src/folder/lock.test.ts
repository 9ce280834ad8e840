import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from './folder.testkit.ts';
import { lockFolder, StartError } from './index.ts';

test('of two servers that start at once, one gets the folder, until it lets go', async () => {
  const dir = join(await folderWith(), 'new/server');
  const results = await Promise.allSettled([lockFolder(dir), lockFolder(dir)]);
  const { fulfilled, rejected } = Object.groupBy(results, ({ status }) => status);
  expect(fulfilled).toHaveLength(1);
  expect(rejected[0].reason).toBeInstanceOf(StartError);
  await fulfilled[0].value[Symbol.asyncDispose]();
  await (await lockFolder(dir))[Symbol.asyncDispose]();
});

test("another process's lock holds while it lives, and not after it is killed", async () => {
  const dir = await folderWith();
  const script = `
    const { lockFolder } = await import(${JSON.stringify(new URL('lock.ts', import.meta.url))});
    globalThis.lock = await lockFolder(process.argv[1]);
    console.log('locked');
    process.stdin.resume();`;
  const holder = spawn(process.execPath, ['--input-type=module', '-e', script, dir]);
  onTestFinished(() => void holder.kill());
  await once(holder.stdout, 'data');
  await expect(lockFolder(dir)).rejects.toThrow(`${dir}: another Yeow server is already running`);

  holder.kill('SIGKILL');
  await (await lockFolder(dir))[Symbol.asyncDispose]();
});

test('a file in the way is named', async () => {
  const dir = await folderWith({ file: '', 'yeow.lock': 'something else '.repeat(20) });
  await expect(lockFolder(join(dir, 'file'))).rejects.toThrow(/file: cannot create it/);
  await expect(lockFolder(dir)).rejects.toThrow(/yeow.lock: this is not Yeow's lock file/);
});
