import { ManualClock } from '@yeow/scheduler';
import { FSWatcher } from 'chokidar';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serverFolder } from './library.testkit.ts';
import { nameIn } from './names.ts';
import { Watch } from './watch.ts';

test('what chokidar missed is reported once names have stopped coming and going, and then all is idle', async () => {
  const { path, write, remove } = serverFolder({ 'same.js': '1', 'p/changed.js': '1', 'p/gone.js': '1' });
  const clock = new ManualClock();
  const after = vi.spyOn(clock, 'after');
  const add = vi.spyOn(FSWatcher.prototype, 'add');
  onTestFinished(() => add.mockRestore());
  const reports = [];
  const onChange = (file, stats) => reports.push(`${nameIn(path(''), file)} ${stats?.size}`);
  await using watch = new Watch(path(''), {}, clock, { onChange, onError: (error) => reports.push(error) });
  await watch.start();
  expect(after).not.toHaveBeenCalled();

  // Its real deafness needs a race, so it is made deaf.
  add.mock.contexts[0].removeAllListeners('all');
  write('p/changed.js', '22');
  write('p/new.js', '333');
  remove('p/gone.js');
  await expect.poll(() => after.mock.calls.length).toBeGreaterThan(0);
  clock.advance(1000);
  await expect.poll(() => reports.toSorted()).toEqual(['p/changed.js 2', 'p/gone.js undefined', 'p/new.js 3']);

  after.mockClear();
  await watch.start();
  expect(reports).toHaveLength(3);
  expect(after).not.toHaveBeenCalled();
});
