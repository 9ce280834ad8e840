import { readPluginPackage } from '@yeow/fs-assets';
import { expect, onTestFinished, test } from 'vitest';
import { runtimeWith, serverFolder, writePlugin } from '../runtime.testkit.ts';

test("a draft's next thread is booted ahead, serves only a version that fits it, and goes with the plugin", async () => {
  const threads = [];
  const note = (worker) => threads.push(worker);
  process.on('worker', note);
  onTestFinished(() => void process.off('worker', note));
  /** Which of all the threads so far have not ended. */
  const living = () => threads.flatMap(({ threadId }, at) => (threadId === -1 ? [] : at));

  const dir = serverFolder();
  const { runtime, said } = await runtimeWith({}, { dir, requiresApproval: async () => true });
  async function run(version, permissions, isDraft = true) {
    const code = 'say([__plugin.version, typeof process === "object" && "PATH" in process.env])';
    const pack = await readPluginPackage(dir, await writePlugin(dir, 'homes', { code, version, permissions }));
    await runtime.operate((operations) => operations.runDraft({ ...pack, isDraft }));
  }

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
