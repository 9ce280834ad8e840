import { expect, test } from 'vitest';
import { parseMessage, toPlain } from './index.ts';

test.each([[null], [{}], [{ key: '', text: null }]])('%j is the empty message', (message) => {
  expect(parseMessage(message)).toEqual({ text: '' });
});

test('a key wins over text, and each argument is a message', () => {
  expect(parseMessage({ key: 'a.b', text: 'unused', args: ['<red>x', 2.5, { key: 'c' }, { text: '§ly' }] })).toEqual({
    translate: 'a.b',
    with: [{ text: 'x', color: 'red' }, { text: '2.5' }, { translate: 'c' }, { text: 'y', bold: true }],
  });
});

test('message objects nest 16 deep', () => {
  let message = { text: 'core' };
  for (let level = 0; level < 100_000; level++) message = { key: 'k', args: [message] };
  expect(JSON.stringify(parseMessage(message)).match(/translate/g)).toHaveLength(16);
});

test.each([
  [{ key: 'chat.type.text', args: ['Alex', '100%s'] }, '<Alex> 100%s'],
  [{ key: 'no.such.key' }, 'no.such.key'],
  [{ key: 'constructor' }, 'constructor'],
  ["<lang_or:no.such.key:'%2$s, %1$s: 5%%':a:b>", 'b, a: 5%'],
  ["<lang_or:no.such.key:'%s and %s':a>", '%s and %s'],
  ['<key:key.jump> <selector:@p><score:a:b>', 'key.jump @p'],
])('%j reads as %j', (message, plain) => {
  expect(toPlain(parseMessage(message))).toBe(plain);
});

test.each(['x', ''])('translations that multiply %j without end are cut off', (core) => {
  let message = { text: core };
  for (let level = 0; level < 15; level++) message = { key: '%1$s'.repeat(60), args: [message] };
  expect(toPlain(parseMessage(message)).length).toBeLessThanOrEqual(262_144);
});
