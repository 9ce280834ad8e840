import { expect, test } from 'vitest';
import { startStage } from './stage.testkit.ts';

test('a script runs its top level, and then its callbacks in the order of the phase', async () => {
  const { load, tick, printed } = await startStage();
  await load(
    'order',
    `system.runTimeout(() => {
       system.runTimeout(() => console.log('task'), 1);
       system.waitTicks(1).then(() => console.log('continuation'));
     }, 1);
     console.log('top');`,
  );
  await tick(5);
  expect(printed('order')).toEqual(['top', 'continuation', 'task']);
});

test('waitTicks resumes after that many ticks', async () => {
  const { run } = await startStage();
  const waited = await run(async ({ system }, ticks) => {
    const start = system.currentTick;
    await system.waitTicks(ticks);
    return system.currentTick - start;
  }, 3);
  expect(waited).toBe(3);
});
