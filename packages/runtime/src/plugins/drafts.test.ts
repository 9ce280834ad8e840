import { readPluginPackage } from '@yeow/fs-assets';
import { expect, onTestFinished, test } from 'vitest';
import { runtimeWith, serverFolder, writePlugin } from '../runtime.testkit.ts';

async function draftsOf(settings) {
  const dir = serverFolder();
  const { runtime, ...rest } = await runtimeWith({}, { dir, ...settings });
  async function run(source, isDraft = true) {
    const pack = await readPluginPackage(dir, await writePlugin(dir, 'homes', source));
    return runtime.operate((operations) => operations.runDraft({ ...pack, isDraft }));
  }
  return { ...rest, runtime, run };
}

test("a draft's next thread is booted ahead, serves only a version that fits it, and goes with the plugin", async () => {
  const threads = [];
  const note = (worker) => threads.push(worker);
  process.on('worker', note);
  onTestFinished(() => void process.off('worker', note));
  /** Which of all the threads so far have not ended. */
  const living = () => threads.flatMap(({ threadId }, at) => (threadId === -1 ? [] : at));

  const { runtime, said, run: runSource } = await draftsOf({ requiresApproval: async () => true });
  const code = 'say([__plugin.version, typeof process === "object" && "PATH" in process.env])';
  const run = (version, permissions, isDraft) => runSource({ code, version, permissions }, isDraft);

  await run('1', [], false);
  await expect.poll(living).toEqual([0]);
  await run('2', []);
  await expect.poll(living).toEqual([1, 2]);
  await run('3', []);
  await expect.poll(living).toEqual([2, 3]);
  await run('4', ['node']);
  await expect.poll(living).toEqual([4, 5]);
  expect(said).toEqual([
    ['1', false],
    ['2', false],
    ['3', false],
    ['4', true],
  ]);
  await runtime.operate((operations) => operations.unload('homes'));
  await expect.poll(living).toEqual([]);
});

test('a draft that is stuck gives way to the next at once', async () => {
  const { runtime, run, problems } = await draftsOf({ hangTimeoutMs: 600_000 });
  await run('globalThis.__yeowLoadCbs = [() => void setTimeout(() => { for (;;); })];');
  await expect.poll(() => runtime.plugins[0].state).toBe('unresponsive');
  expect(await run('')).toBe('Reloaded homes 1.0.');
  expect(problems().slice(1)).toEqual(['WARN [homes] was unresponsive, so it was stopped without its unload hooks.']);
});
