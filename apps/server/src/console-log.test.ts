import { expect, test } from 'vitest';
import { formatLine } from './console-log.ts';

const noon = new Date(2026, 0, 1, 12);

test.each([
  ['plain text, in any script', 'é 猫 😀\t!', 'é 猫 😀\t!'],
  ['a forged line', 'a\r\n[12:00:00 INFO] b', 'a\n    [12:00:00 INFO] b'],
  ["a terminal's commands", '\x1b[2J\r\x9b\u202e', '\\u001b[2J\\u000d\\u009b\\u202e'],
])('%s stays text in the log', (_, message, shown) => {
  expect(formatLine(noon, 'WARN', message)).toBe(`[12:00:00 WARN] ${shown}\n`);
});
