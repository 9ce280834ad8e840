import { expect } from 'vitest';
import { ADVANCEMENT, criteriaSeen } from '../advancement.testkit.ts';
import type { TaskCases } from '../task-driver.testkit.ts';

const { key } = ADVANCEMENT;

export default {
  async 'advancement.define advancement.grant advancement.revoke'({ task, alex, alex: { uuid } }) {
    expect(await task('advancement.grant', { uuid, key })).toBe(false);
    await task('advancement.define', ADVANCEMENT);
    expect([await task('advancement.grant', { uuid, key }), criteriaSeen(alex)]).toEqual([true, ['blue', 'red']]);
    const shown = alex.got('advancements').flatMap(({ advancementMapping }) => advancementMapping);
    expect(shown).toMatchObject([{ key, value: { displayData: { title: 'Bed breaker' } } }]);
    expect([await task('advancement.revoke', { uuid, key }), criteriaSeen(alex)]).toEqual([true, []]);
  },
  async 'advancement.getProgress advancement.awardCriteria advancement.revokeCriteria'({ task, alex, alex: { uuid } }) {
    const progress = () => task('advancement.getProgress', { uuid, key });
    expect(await progress()).toBe(null);
    await task('advancement.define', ADVANCEMENT);
    for (const criteria of ['red', 'blue']) await task('advancement.awardCriteria', { uuid, key, criteria });
    expect(criteriaSeen(alex)).toEqual(['blue', 'red']);
    expect(await task('advancement.revokeCriteria', { uuid, key, criteria: 'blue' })).toBe(true);
    expect(await progress()).toEqual({ awardedCriteria: ['red'], remainingCriteria: ['blue'] });
    expect(criteriaSeen(alex)).not.toContain('blue');
  },
} satisfies TaskCases;
