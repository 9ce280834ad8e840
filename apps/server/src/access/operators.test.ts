import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../folder/folder.testkit.ts';
import { StartError } from '../folder/index.ts';
import { loadOperators } from './operators.ts';

const ann = { uuid: 'aaaaaaaa-0000-3000-8000-000000000001', name: 'Ann' };
const bob = { uuid: 'bbbbbbbb-0000-3000-8000-000000000002', name: 'Bob' };
const written = (player) => ({ ...player, level: 4, bypassesPlayerLimit: false });
const textIn = (dir) => readFile(join(dir, 'ops.json'), 'utf8');

test('changes show at once, and reach the file in order', async () => {
  const dir = await folderWith();
  const operators = await loadOperators(dir);
  const writes = [operators.add(ann), operators.add(bob), operators.add(bob), operators.remove(ann.uuid)];
  expect([operators.has(ann.uuid), operators.has(bob.uuid)]).toEqual([false, true]);
  await Promise.all(writes);
  expect(JSON.parse(await textIn(dir))).toEqual([written(bob)]);
  expect((await loadOperators(dir)).has(bob.uuid)).toBe(true);
});

test('an edit by hand and fields of its own survive a write', async () => {
  const dir = await folderWith({ 'ops.json': '' });
  const operators = await loadOperators(dir);
  const byHand = { ...ann, level: 2, note: 'builder' };
  await writeFile(join(dir, 'ops.json'), JSON.stringify([byHand]));
  await operators.add(bob);
  await operators.add(ann);
  expect(JSON.parse(await textIn(dir))).toEqual([byHand, written(bob)]);
});

test('a UUID matches in any case and without dashes, in a file with a BOM', async () => {
  const uuid = ann.uuid.toUpperCase().replaceAll('-', '');
  const dir = await folderWith({ 'ops.json': `\uFEFF[\r\n{"uuid": "${uuid}"}\r\n]` });
  const operators = await loadOperators(dir);
  expect(operators.has(ann.uuid)).toBe(true);
  await operators.remove(ann.uuid);
  expect(await textIn(dir)).toBe('[]\n');
});

test.each([
  ['[\n{"uuid": }]', /^ops.json: not valid JSON: .*line 2, column 10/],
  ['{}', /^ops.json: the file must hold a list/],
  [JSON.stringify([ann, { name: 'Bob' }]), /^ops.json: entry 2 has no valid "uuid"/],
])('%j stops the start and is left alone', async (text, message) => {
  const dir = await folderWith({ 'ops.json': text });
  await expect(loadOperators(dir)).rejects.toThrow(StartError);
  await expect(loadOperators(dir)).rejects.toThrow(message);
  expect(await textIn(dir)).toBe(text);
});

test('a file broken while running is not overwritten, and takes writes again once mended', async () => {
  const dir = await folderWith();
  const operators = await loadOperators(dir);
  await writeFile(join(dir, 'ops.json'), '[{');
  await expect(operators.add(ann)).rejects.toThrow('ops.json: not valid JSON');
  expect(await textIn(dir)).toBe('[{');
  expect(operators.has(ann.uuid)).toBe(true);

  await writeFile(join(dir, 'ops.json'), '[]');
  await operators.add(ann);
  expect(JSON.parse(await textIn(dir))).toEqual([written(ann)]);
});
