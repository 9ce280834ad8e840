import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../folder/folder.testkit.ts';
import { HistoryFile } from './history.ts';

const header = '# Yeow console history, version 1';

async function historyWith(text) {
  const path = join(await folderWith({ history: text }), 'history');
  const warnings = [];
  return { path, warnings, file: new HistoryFile(path, { warn: (line) => warnings.push(line) }) };
}

test('a history that an editor has saved reads the same, without what a terminal would obey', async () => {
  const { file } = await historyWith(`\ufeff${header}\r\n\r\nsay 猫 \r\n\x1b[2J\r\nlist`);
  expect(await file.load()).toEqual(['list', 'say 猫']);
});

test('the newest 1,000 lines are read', async () => {
  const { file } = await historyWith([header, ...Array(1500).keys()].join('\n'));
  const lines = await file.load();
  expect([lines.length, lines[0], lines.at(-1)]).toEqual([1000, '1499', '500']);
});

test('a file of another kind is named, and left as it is', async () => {
  const { file, path, warnings } = await historyWith('notes');
  expect(await file.load()).toEqual([]);
  file.save(['list']);
  await file[Symbol.asyncDispose]();
  expect(await readFile(path, 'utf8')).toBe('notes');
  expect(warnings).toEqual([expect.stringContaining(path)]);
});
