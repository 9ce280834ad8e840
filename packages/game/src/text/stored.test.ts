import { listOf, tag } from '@yeow/storage';
import { expect, test } from 'vitest';
import { nbt } from '../items/items.testkit.ts';
import { parseText, textFromTag, textToTag, toPlain } from './index.ts';

const read = (snbt) => textFromTag(nbt(`{text:${snbt}}`).text);

test.each([
  '<red>a<!italic><#123456>b</red><shadow:#ff000080>c',
  '<click:run_command:/a><hover:show_text:"<b>tip">a</hover><click:change_page:3>b',
  '<lang_or:a.b:fallback:"<red>arg"><key:key.jump><font:a:b><insert:c><hover:show_item:egg:2>d',
  '<hover:show_entity:pig:069a79f4-44e9-4726-a5be-fca90e38aaf5:Babe>a',
])('%s is read as it was stored', (source) => {
  expect(textFromTag(textToTag(parseText(source)))).toEqual(parseText(source));
});

test("vanilla's short forms are read", () => {
  expect(read('"<b>a"')).toEqual({ text: '<b>a' });
  expect(read('[{text:a,bold:true},b]')).toEqual({ text: 'a', bold: true, extra: [{ text: 'b' }] });
  expect(read('{translate:a,with:[1,b]}')).toEqual({ translate: 'a', with: [{ text: '1' }, { text: 'b' }] });
});

test('what makes no sense, or lies too deep, is left out', () => {
  expect(read('{text:a,color:3,bold:x,extra:b,click_event:{action:constructor},hover_event:[]}')).toEqual({
    text: 'a',
  });
  expect(read('[I;1]')).toEqual({ text: '' });
  let deep = tag('string', 'core');
  for (let level = 0; level < 50_000; level++) deep = listOf([deep]);
  expect(toPlain(textFromTag(listOf([tag('string', 'a'), deep])))).toBe('a');
});
