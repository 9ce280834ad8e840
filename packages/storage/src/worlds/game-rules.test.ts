import { expect, test } from 'vitest';
import { findGameRule, GAME_RULES } from './index.ts';

test('no two rules share a spelling', () => {
  for (const rule of GAME_RULES) {
    expect(findGameRule(rule.name)).toEqual({ rule, isInverted: false });
    expect(findGameRule(`minecraft:${rule.key}`)).toEqual({ rule, isInverted: rule.isKeyInverted });
  }
});

test.each([
  ['DO_DAYLIGHT_CYCLE', 'doDaylightCycle', false],
  ['Minecraft:AdvanceTime', 'doDaylightCycle', false],
  ['raids', 'disableRaids', true],
  ['disable_raids', 'disableRaids', false],
])('%s is %s', (spelling, name, isInverted) => {
  expect(findGameRule(spelling)).toMatchObject({ rule: { name }, isInverted });
});

test.each(['', 'constructor', 'other:pvp'])('"%s" is no rule', (spelling) => {
  expect(findGameRule(spelling)).toBeUndefined();
});
