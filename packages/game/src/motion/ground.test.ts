import { expect, test } from 'vitest';
import { GROUND, startSurvival } from '../survival/survival.testkit.ts';

async function start() {
  let nowMs = 0;
  const kit = await startSurvival({ now: () => nowMs, settings: { motionChecks: { allowFlight: false } } });
  const moveTo = (y, onGround, afterMs = 50) => {
    nowMs += afterMs;
    kit.moveTo(y, onGround);
  };
  return { ...kit, moveTo };
}

test.each([
  ['shulker', undefined],
  ['cow', 'Flying is not enabled on this server'],
])('standing on a %s', async (type, kickedFor) => {
  const { alex, spawn, moveTo } = await start();
  spawn(type, { x: 0.5, z: 0.5 });
  for (let second = 0; second < 6; second++) moveTo(GROUND + 1, true, 1000);
  expect(alex.closedWith).toBe(kickedFor);
});

test('a client that claims the ground all the way down is hurt by the fall', async () => {
  const { moveTo, health } = await start();
  for (let height = 10; height >= 0; height--) moveTo(GROUND + height, true);
  expect(health()).toBe(13);
});
