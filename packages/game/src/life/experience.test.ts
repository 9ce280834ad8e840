import { expect, test } from 'vitest';
import { MAX_EXPERIENCE, NO_EXPERIENCE, pointsOf, withPoints } from './experience.ts';

test('points given one by one, all at once, or given and taken, lead to the levels of vanilla', () => {
  let stepwise = NO_EXPERIENCE;
  let [level, points, cost] = [0, 0, 7];
  for (let total = 1; total <= 6000; total++) {
    if (++points === cost) [level, points, cost] = [level + 1, 0, cost + (level < 15 ? 2 : level < 30 ? 5 : 9)];
    stepwise = withPoints(stepwise, 1);
    const returned = withPoints(withPoints(NO_EXPERIENCE, total + 5000), -5000);
    const found = [stepwise, withPoints(NO_EXPERIENCE, total), returned].map((it) => `${it.level}+${pointsOf(it)}`);
    expect(found.join()).toBe(Array(3).fill(`${level}+${points}`).join());
  }
  expect(withPoints(NO_EXPERIENCE, 1395)).toEqual({ level: 30, progress: 0, total: 1395 });
});

test('experience stays within what the protocol carries', () => {
  const most = withPoints(NO_EXPERIENCE, MAX_EXPERIENCE);
  expect(most.level).toBe(21_863);
  expect(withPoints(most, MAX_EXPERIENCE).total).toBe(MAX_EXPERIENCE);
  expect(withPoints({ level: 3, progress: 0.5, total: 99 }, -40)).toEqual(NO_EXPERIENCE);
  expect(withPoints({ level: MAX_EXPERIENCE, progress: 1, total: 0 }, MAX_EXPERIENCE)).toMatchObject({
    level: MAX_EXPERIENCE,
    progress: 1,
  });
});
