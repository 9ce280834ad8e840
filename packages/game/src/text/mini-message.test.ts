import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseText, toPlain } from './index.ts';

const seeded = { seed: 1, numRuns: 1000 };
const UUID = '069a79f4-44e9-4726-a5be-fca90e38aaf5';

/** The leaves in order, each with all that it inherits. */
function spans(source) {
  const flatten = ({ extra = [], ...own }, inherited) => {
    const { text, translate, with: args, ...style } = own;
    const rest = extra.flatMap((child) => flatten(child, { ...inherited, ...style }));
    return text === '' ? rest : [{ ...inherited, ...own }, ...rest];
  };
  return flatten(parseText(source), {});
}

const colors = (source) => spans(source).map((span) => span.color);
const escaped = (text) => text.replace(/[<\\]/g, '\\$&');
const depthOf = (value) =>
  typeof value === 'object' ? 1 + Object.values(value).reduce((most, v) => Math.max(most, depthOf(v)), 0) : 0;

describe('tags', () => {
  test.each([
    ['<red>', { color: 'red' }],
    ['<DARK_Grey>', { color: 'dark_gray' }],
    ['<#FF8800>', { color: '#ff8800' }],
    ['<#f00>', { color: '#000f00' }],
    ['<colour:gold>', { color: 'gold' }],
    ["<c:'#00ff00'>", { color: '#00ff00' }],
    ['<b><em><u><st><obf>', { bold: true, italic: true, underlined: true, strikethrough: true, obfuscated: true }],
    ['<b><!b><italic:false>', { bold: false, italic: false }],
    ['<shadow:red>', { shadow: 0x3fff5555 }],
    ['<shadow:#102030:1>', { shadow: 0xff102030 }],
    ['<shadow:#10203040>', { shadow: 0x40102030 }],
    ['<!shadow>', { shadow: 0 }],
    ['<font:uniform>', { font: 'uniform' }],
    ['<font:pack:runes>', { font: 'pack:runes' }],
    ['<insert:hello there>', { insertion: 'hello there' }],
    ['<click:RUN_COMMAND:/spawn now>', { click: { action: 'run_command', value: '/spawn now' } }],
    ['<click:open_url:https://example.com/a>', { click: { action: 'open_url', value: 'https://example.com/a' } }],
    ["<click:copy_to_clipboard:'a:b>\\'c\\\\'>", { click: { action: 'copy_to_clipboard', value: "a:b>'c\\" } }],
    ['<hover:show_text:"<red>it\'s">', { hover: { action: 'show_text', text: { text: "it's", color: 'red' } } }],
    ['<hover:show_item:stone>', { hover: { action: 'show_item', item: 'stone', count: 1 } }],
    ["<hover:show_item:'minecraft:egg':9>", { hover: { action: 'show_item', item: 'minecraft:egg', count: 9 } }],
    [
      `<hover:show_entity:pig:${UUID}:'<b>Babe'>`,
      { hover: { action: 'show_entity', type: 'pig', uuid: UUID, name: { text: 'Babe', bold: true } } },
    ],
    ['<transition:#000000:#ffffff:0.5>', { color: '#808080' }],
    ['<transition:red:green:blue:1>', { color: '#5555ff' }],
    ['<transition:#000000:#ffffff:-0.25>', { color: '#404040' }],
  ])('%s styles what follows', (tags, style) => {
    expect(parseText(`${tags}x`)).toEqual({ text: 'x', ...style });
  });

  test.each([
    ['a<br>b<newline>', { text: 'a\nb\n' }],
    ['<key:key.jump>', { keybind: 'key.jump' }],
    ["<lang:a.b:'<red>x':y>", { translate: 'a.b', with: [{ text: 'x', color: 'red' }, { text: 'y' }] }],
    ['<lang_or:a.b:Hi %s:y>', { translate: 'a.b', fallback: 'Hi %s', with: [{ text: 'y' }] }],
    ["<selector:@a:', '>", { selector: '@a', separator: { text: ', ' } }],
    ['<score:Alex:kills/>', { score: { name: 'Alex', objective: 'kills' } }],
    ['<nbt:entity:@s:Health:interpret>', { nbt: { source: 'entity', id: '@s', path: 'Health', interpret: true } }],
  ])('%s inserts content', (source, component) => {
    expect(parseText(source)).toEqual(component);
  });

  test.each([
    '<nope>x</nope>',
    '<constructor><__proto__>',
    '<>x</>',
    'a < b > c',
    '< red>',
    '<red',
    'x</red>',
    '<color:nope>x</color>',
    '<#12345g>',
    '<click:explode:now>',
    '<click:run_command>',
    '<hover:show_text>',
    '<hover:show_item:Not An Id>',
    '<hover:show_entity:pig:no-uuid>',
    '<gradient:red>',
    '<gradient:red:blue:2>',
    '<rainbow:fast>',
    '<font:Upper>',
    '<shadow:red:lots>',
    '<score:Alex>',
    'line\\nbreak &c § \t\n',
  ])('%j stays text', (source) => {
    expect(parseText(source)).toEqual({ text: source });
  });
});

describe('nesting', () => {
  test('closing a tag closes those opened inside it, whose own closing tags become text', () => {
    expect(spans('<red>a<b>b</RED>c</b>')).toEqual([
      { text: 'a', color: 'red' },
      { text: 'b', color: 'red', bold: true },
      { text: 'c</b>' },
    ]);
  });

  test('a closing tag matches by the name as written and by any arguments it gives', () => {
    expect(colors('<c:red>a<c:blue>b</c>c')).toEqual(['red', 'blue', 'red']);
    expect(colors('<c:red>a<c:blue>b</c:red>c')).toEqual(['red', 'blue', undefined]);
    expect(parseText('<bold>a</b>')).toEqual({ text: 'a</b>', bold: true });
  });

  test('reset closes everything, and a self-closed tag covers nothing', () => {
    expect(spans('<red><insert:i>a<reset><b/>b</reset>')).toEqual([
      { text: 'a', color: 'red', insertion: 'i' },
      { text: 'b' },
    ]);
  });

  test('a stray < or quote does not hide the tags after it', () => {
    expect(spans("I <3 it's <red>x")).toEqual([{ text: "I <3 it's " }, { text: 'x', color: 'red' }]);
    expect(colors("<a '<red>x'")).toEqual([undefined, 'red']);
  });

  test('a thousand unclosed tags each have their effect', () => {
    const ids = Array.from({ length: 1000 }, (_, at) => String(at).padStart(6, '0'));
    const source = ids.map((id) => `<#${id}><insert:${id}>x`).join('');
    expect(spans(source)).toEqual(ids.map((id) => ({ text: 'x', color: `#${id}`, insertion: id })));
  });
});

describe('gradients and rainbows', () => {
  test('a gradient goes by code point, across the tags inside it', () => {
    expect(spans('<gradient:#000000:#0000ff>😀<b>b</b><lang:k>c</gradient>d')).toEqual([
      { text: '😀', color: '#000000' },
      { text: 'b', color: '#000055', bold: true },
      { translate: 'k', color: '#0000aa' },
      { text: 'c', color: '#0000ff' },
      { text: 'd' },
    ]);
  });

  test('an inner colour or gradient wins, and still takes up its share', () => {
    expect(colors('<red><gradient>a<blue>b</blue>c')).toEqual(['#ffffff', 'blue', '#000000']);
    expect(colors('<gradient>ab<gradient:red:blue>c')).toEqual(['#ffffff', '#808080', '#ff5555']);
  });

  test('a phase slides the colours along', () => {
    expect(colors('<gradient:#ff0000:#00ff00:#0000ff:0.5>abc')).toEqual(['#00ff00', '#0000ff', '#ff0000']);
    expect(colors('<gradient:#ff0000:#00ff00:#0000ff:-1>abc')).toEqual(['#0000ff', '#00ff00', '#ff0000']);
  });

  test('a rainbow turns once through the hues', () => {
    const hues = ['#ff0000', '#ffff00', '#00ff00', '#00ffff', '#0000ff', '#ff00ff'];
    expect(colors('<rainbow>abcdef')).toEqual(hues);
    expect(colors('<rainbow:!>abcdef')).toEqual(hues.toReversed());
    expect(colors('<rainbow:5>ab')).toEqual(['#00ffff', '#ff0000']);
  });

  test('a tooltip over a gradient is stated once', () => {
    const json = JSON.stringify(parseText('<rainbow><hover:show_text:TIP>abc<b>def'));
    expect(json.match(/TIP/g)).toHaveLength(1);
  });
});

describe('any input', () => {
  const fragment = fc.constantFrom(
    ...['<', '>', '</', '/>', ':', "'", '"', '\\', ' ', 'x', '😀', '\n', '://', 'red', 'b', '<red>', '</red>', '<br>'],
    ...['<reset>', '<gradient>', '</gradient>', '<rainbow:-3>', '<hover:show_text:', '<lang:', '<insert:', '0.5'],
  );
  const soup = fc.string({ unit: fragment, maxLength: 40, size: 'max' });

  test('escaped text comes out exactly, whatever surrounds it', async () => {
    const around = fc.constantFrom('', '<red>', '<gradient:red:blue>', '<rainbow><b>', "<hover:show_text:'it'>");
    const text = fc.oneof(
      soup,
      fc.string({ unit: 'binary' }).map((s) => s.replaceAll('§', '')),
    );
    await fc.assert(
      fc.property(around, text, text, (tags, first, second) => {
        expect(toPlain(parseText(`${tags}${escaped(first)}<u>${escaped(second)}</u>`))).toBe(first + second);
      }),
      seeded,
    );
  });

  test('parses to a tree with well-formed colours', async () => {
    await fc.assert(
      fc.property(soup, (source) => {
        for (const color of colors(source)) expect(color ?? 'red').toMatch(/^(red|#[0-9a-f]{6})$/);
      }),
      seeded,
    );
  });

  // Sixteen times the longest message: anything quadratic would outlast the test's timeout.
  const SIZE = 2 ** 20;
  const fill = (unit, size = SIZE) => unit.repeat(size / unit.length);

  test.each([
    ['brackets', fill('<')],
    ['quotes that hide every later bracket', `${fill("<\\'")}'`],
    ['one tag of colons', `<b${fill(':', SIZE / 4)}>x`],
    ['open tags, then closers that match none', fill('<c:red>', SIZE / 2) + fill('</c:blue>', SIZE / 2)],
    ['gradients in gradients', fill('<gradient>x')],
    ['groups in groups', fill('<hover:show_text:a>x')],
    ['digits that are no number', `<gradient:${fill('1')}x>`],
  ])('%s make a shallow tree', (_, source) => {
    expect(depthOf(parseText(source))).toBeLessThan(20);
  });

  test('arguments stop being parsed at a fixed depth', () => {
    let source = 'core';
    for (let level = 0; level < 13; level++) source = `<lang:k:'${source.replace(/['\\]/g, '\\$&')}'>`;
    let levels = 0;
    let component = parseText(source);
    for (; component.with; levels++) component = component.with[0];
    expect(levels).toBe(9);
    expect(component.text).toMatch(/^<lang:k:.*core/);
  });
});
