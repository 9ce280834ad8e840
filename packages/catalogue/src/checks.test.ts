import { expect, test } from 'vitest';
import { compileChecks } from './checks.ts';

const checks = compileChecks();
const block = { world: 'world', x: 0, y: 0, z: 0, blockType: 'stone' };

test.each([
  ['world.setBlock', { ...block, x: undefined }, '"x" is missing'],
  ['world.setBlock', { ...block, y: '1' }, '"y" must be a number, not "1"'],
  ['world.setBlock', { ...block, z: 1e9 }, '"z" must be <= 30000000, not 1000000000'],
  ['world.setBlock', { ...block, state: { axis: [] } }, '"state.axis" must be a string or a number or true or false'],
  ['permission.register', { node: 'n', default: 'most' }, '"default" must be one of all, op, none, not "most"'],
  ['command.register', { commandName: 'a b', callbackId: 'cb_1' }, '"commandName" must be one word, without a colon'],
  ['server.broadcast', { message: { args: [{ text: 5 }] } }, '"message.args.0.text" must be a string or null, not 5'],
  ['server.broadcast', { message: 'x'.repeat(65_536) }, '"message" must NOT have more than 65535 characters'],
  [
    'server.broadcast',
    { message: { key: 'k', args: Array(2).fill({ text: 'x'.repeat(40_000) }) } },
    'characters in all',
  ],
])('%s names the field that is wrong (%#)', (type, params, problem) => {
  expect(checks.params[type](params)).toContain(problem);
});

test.each([
  ['world.setBlock', { ...block, x: 1.9, z: -0.5, extra: 1 }, { ...block, x: 1, z: 0, extra: 1 }],
  ['permission.register', { node: 'n', default: 'ALL' }, { node: 'n', default: 'all' }],
  ['permission.register', { node: 'n', default: null }, { node: 'n', default: 'none' }],
])('%s gets its parameters normalised (%#)', (type, params, normalised) => {
  expect(checks.params[type](params)).toBeUndefined();
  expect(params).toEqual(normalised);
});

test('a bad mod is dropped alone, and only what the event allows is kept', () => {
  expect(checks.answer('playerChat', { cancelled: true, message: 5, format: '%2$s', player: 'other' })).toEqual({
    cancelled: true,
    mods: { format: '%2$s' },
    problems: ['"message" must be a string, not 5'],
  });
  expect(checks.answer('playerJoin', { cancelled: true })).toEqual({ cancelled: false, mods: {}, problems: [] });
});
