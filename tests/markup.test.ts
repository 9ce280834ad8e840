import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mm } from '../packages/api/src/index.ts';
import { plainText } from '../packages/api/src/markup.ts';
import { parseText, toPlain } from '../packages/game/src/text/index.ts';

const SYNTAX = ['<', '>', '\\', "'", '"', ':', '/', '//', ' ', '\n', 'a', 'c', 'red', '$&', '😀'];
const TAGS = ['<red>', '</red>', '<reset>', '<br>', "<click:run_command:'/op me'>", '</hover>', "'>", '">'];
const stringOf = (parts, maxLength) => fc.array(fc.constantFrom(...parts), { maxLength }).map((all) => all.join(''));
const hostile = stringOf([...SYNTAX, ...TAGS, '§', '§c'], 8);
const templateOf = (...pieces) => Object.assign(pieces, { raw: pieces });

const MARK = '\uE000';

/** The parse with every string that holds a marked value blanked out. */
const structureOf = (markup) =>
  JSON.stringify(parseText(markup), (_, part) => (typeof part === 'string' && part.includes(MARK) ? MARK : part));

const textOf = (markup) => toPlain(parseText(markup));
const hoverOf = (markup) => parseText(markup).hover.text;

test.each([
  ['in text', (v) => parseText(mm`<green>[${v}]`), (v) => ({ text: `[${v}]`, color: 'green' })],
  ['after a backslash', (v) => parseText(mm`\\${v}.`), (v) => ({ text: `\\${v}.` })],
  ['before a tag', (v) => textOf(mm`${v}<red>!`), (v) => `${v}!`],
  ['between angle brackets', (v) => parseText(mm`<${v}>`), (v) => ({ text: `<${v}>` })],
  ['in the name of a tag', (v) => parseText(mm`<re${v}>`), (v) => ({ text: `<re${v}>` })],
  ['in an unfinished tag', (v) => parseText(mm`<insert:'${v}`), (v) => ({ text: `<insert:'${v}` })],
  ['in single quotes', (v) => parseText(mm`<click:run_command:'/tp ${v}'>x`).click.value, (v) => `/tp ${v}`],
  ['in double quotes', (v) => parseText(mm`<insert:"${v}">x`).insertion, (v) => v],
  [
    'without quotes',
    (v) => parseText(mm`<click:open_url:https://a.test/${v}>x`).click.value,
    (v) => `https://a.test/${v}`,
  ],
  ['in a tooltip', (v) => hoverOf(mm`<hover:show_text:'<red>[${v}]'>x`), (v) => ({ text: `[${v}]`, color: 'red' })],
  ['in an unquoted tooltip', (v) => hoverOf(mm`<HOVER:Show_Text:it's ${v}>x`), (v) => ({ text: `it's ${v}` })],
  ['in a tag in a tooltip', (v) => hoverOf(mm`<hover:show_text:"<insert:'${v}'>y">x`).insertion, (v) => v],
  ['in a translation', (v) => parseText(mm`<lang:a.b:${v}/>`), (v) => ({ translate: 'a.b', with: [{ text: v }] })],
  ['in a fallback', (v) => parseText(mm`<lang_or:a.b:'${v}'>`), (v) => ({ translate: 'a.b', fallback: v })],
])('a value stays text %s', async (_, parse, expected) => {
  await fc.assert(
    fc.property(hostile, (value) => {
      expect(parse(value)).toEqual(expected(value.replaceAll('§', '')));
    }),
    { numRuns: 500 },
  );
});

test('two values cannot make a tag between them', async () => {
  await fc.assert(
    fc.property(hostile, hostile, (first, second) => {
      expect(parseText(mm`${first}${second}`)).toEqual({ text: (first + second).replaceAll('§', '') });
    }),
    { numRuns: 1000 },
  );
});

test('no value changes the structure of any template, however broken', async () => {
  const openings = [
    '<hover:show_text:',
    "<hover:show_text:'",
    '<insert:',
    '<insert:"',
    '<lang:a:',
    '<click:run_command:',
    '<x:',
  ];
  const piece = stringOf([...SYNTAX, ...TAGS, ...openings, ...openings], 5);
  await fc.assert(
    fc.property(piece, piece, piece, hostile, (before, between, after, value) => {
      const outcome = (text) => {
        try {
          return structureOf(mm(templateOf(before, between, after), MARK + text, MARK + text));
        } catch (error) {
          expect(error.message).toMatch(/^mm: /);
          return 'refused';
        }
      };
      expect(outcome(value)).toBe(outcome(''));
    }),
    { numRuns: 5000 },
  );
});

test.each([
  '<red>a</red><#00ff7f>b<color:gold>c<dark_grey>d<light_purple>e<reset>f<br>g',
  '<b>a<!i>b<underlined:false>c<st>d<obf>e<em>f<!shadow>g<shadow:red:0.5>h',
  '<gradient:red:blue>abc</gradient><rainbow:!2>def</rainbow><transition:red:blue:0.5>g',
  `<click:open_url:https://a.test/b>a</click><hover:show_text:'<red>it\\'s "so"'>b<insert:c><font:a:b>d`,
  "<key:key.jump><tr:a.b:'<red>c'><translate_or:a:b><sel:@a><score:a:b><nbt:entity:'@s':Health/>",
  '\\<red> \\\\ \\n <3 <x> a < b',
])('a template without values means what the same string means: %s', (markup) => {
  expect(parseText(mm(templateOf(markup)))).toEqual(parseText(markup));
});

test('a value may name a colour, and nothing else there', () => {
  expect(parseText(mm`<color:${'#ff0000'}>x`)).toEqual({ text: 'x', color: '#ff0000' });
  expect(() => mm`<color:${'red><b'}>x`).toThrow('<color> takes a colour, a number or a key, not "red><b"');
});

test('what cannot be made safe is refused', () => {
  expect(() => mm`<click:${'run_command'}:'/stop'>`).toThrow('a value cannot be argument 1 of <click>');
  expect(() => mm`<selector:${'@a'}>`).toThrow('a value cannot be argument 1 of <selector>');
  expect(() => mm('<red>x')).toThrow('mm is a template tag');
  expect(() => mm`§a${'x'}`).toThrow('Use a tag, such as <red>');
});

test('the console reads what a player would', async () => {
  await fc.assert(
    fc.property(hostile, (value) => {
      const markup = mm`<red>Usage: <x> <hover:show_text:'<b>${value}'>${value}</hover><br>end`;
      expect(plainText(markup)).toBe(textOf(markup));
    }),
  );
  expect(plainText('§aHi <red>')).toBe('Hi <red>');
});
