import * as fc from 'fast-check';
import protocol from 'minecraft-protocol';
import nbt from 'prismarine-nbt';
import { beforeAll, describe, expect, test } from 'vitest';
import { toJson, toNbt, useModifiedUtf8 } from './index.ts';

const UUID = '069a79f4-44e9-4726-a5be-fca90e38aaf5';

beforeAll(useModifiedUtf8);

function serialize(state, name, params) {
  return protocol.createSerializer({ state, isServer: true, version: '1.21.11' }).createPacketBuffer({ name, params });
}

const chatPacket = (component) => serialize('play', 'system_chat', { content: toNbt(component), isActionBar: false });

/** Reads a chat packet by Java's rules, and adds up the heap that a client would charge for it. */
function receive(component) {
  const bytes = chatPacket(component);
  let at = 1;
  let heapBytes = 0;
  const int = (size) => {
    at += size;
    return bytes.readIntBE(at - size, size);
  };
  const string = () => {
    const end = (int(2) & 0xffff) + at;
    let text = '';
    while (at < end) {
      const lead = bytes[at++];
      if (lead === 0 || lead >= 0xf0 || (lead & 0xc0) === 0x80) throw new Error(`Byte ${lead} in a string`);
      let unit = lead < 0x80 ? lead : lead & (lead < 0xe0 ? 0x1f : 0x0f);
      for (let more = lead < 0x80 ? 0 : lead < 0xe0 ? 1 : 2; more > 0; more--)
        unit = (unit << 6) | (bytes[at++] & 0x3f);
      text += String.fromCharCode(unit);
    }
    heapBytes += 2 * text.length;
    return text;
  };
  const tag = (type, depth) => {
    if (depth > 512) throw new Error('NBT nested too deep');
    heapBytes += { 1: 9, 3: 12, 8: 36, 9: 37, 10: 48 }[type];
    if (type === 1 || type === 3) return int(type === 1 ? 1 : 4);
    if (type === 8) return string();
    if (type === 9) {
      const [itemType, length] = [int(1), int(4)];
      heapBytes += 4 * length;
      return Array.from({ length }, () => tag(itemType, depth + 1));
    }
    const fields = {};
    for (let next = int(1); next !== 0; next = int(1)) {
      heapBytes += 64;
      fields[string()] = tag(next, depth + 1);
    }
    return fields;
  };
  const value = tag(int(1), 1);
  expect(bytes.length - at).toBe(1);
  expect(heapBytes).toBeLessThanOrEqual(2 ** 21);
  return value;
}

const spans = (count, style = { color: '#123456' }) => ({
  text: '',
  extra: Array(count).fill({ text: 'x', ...style }),
});
const shown = ({ text = '', extra = [] }) => text + extra.map(shown).join('');

describe('strings', () => {
  test('an emoji goes as two surrogates and NUL as two bytes, in play and in configuration', () => {
    const string = '000b' + 'eda0bdedb880' + 'c080' + 'c3a9' + '61';
    expect(chatPacket({ text: '😀\0éa' }).toString('hex')).toContain(string);
    const kick = serialize('configuration', 'disconnect', { reason: toNbt({ text: '😀\0éa' }) });
    expect(kick.toString('hex')).toContain(string);
  });

  test('any UTF-16 arrives as it was', async () => {
    const unit = fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code));
    await fc.assert(
      fc.property(fc.oneof(fc.string({ unit }), fc.string({ unit: 'binary' })), (text) => {
        expect(receive({ text })).toEqual({ text });
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test('text over 65,535 bytes is split between code points, ahead of its children', () => {
    const text = '😀'.repeat(30_000);
    const received = receive({ text, bold: true, extra: [{ text: 'end' }] });
    expect(shown(received)).toBe(`${text}end`);
    expect([received, ...received.extra].every((part) => part.text.isWellFormed())).toBe(true);
    expect(receive({ text: 'a'.repeat(65_535) })).not.toHaveProperty('extra');
  });
});

describe('fields', () => {
  const click = (action, value) => ({ click: { action, value } });

  test.each([
    [
      { color: 'red', bold: true, italic: false },
      { color: 'red', bold: 1, italic: 0 },
    ],
    [
      { shadow: 0xffff0000, font: 'a:b', insertion: 'i' },
      { shadow_color: -0x10000, font: 'a:b', insertion: 'i' },
    ],
    [click('run_command', '/a é'), { click_event: { action: 'run_command', command: '/a é' } }],
    [click('suggest_command', '/a '), { click_event: { action: 'suggest_command', command: '/a ' } }],
    [click('change_page', '3'), { click_event: { action: 'change_page', page: 3 } }],
    [click('copy_to_clipboard', 'a\nb'), { click_event: { action: 'copy_to_clipboard', value: 'a\nb' } }],
    [
      { hover: { action: 'show_text', text: { text: 'y' } } },
      { hover_event: { action: 'show_text', value: { text: 'y' } } },
    ],
    [
      { hover: { action: 'show_item', item: 'egg', count: 500 } },
      { hover_event: { action: 'show_item', id: 'egg', count: 99 } },
    ],
    [
      { hover: { action: 'show_entity', type: 'player', uuid: UUID, name: { text: 'Al' } } },
      { hover_event: { action: 'show_entity', id: 'player', uuid: UUID, name: { text: 'Al' } } },
    ],
  ])('the style %j', (style, fields) => {
    expect(receive({ text: 'x', ...style })).toEqual({ text: 'x', ...fields });
  });

  test.each([{ translate: 'a.b', fallback: 'c', with: [{ text: 'd' }] }, { keybind: 'key.jump' }])(
    '%j is left to the client',
    (content) => {
      expect(receive(content)).toEqual(content);
    },
  );

  test.each([
    [{ selector: '@nonsense[' }, '@nonsense['],
    [{ score: { name: 'a', objective: 'b' } }, ''],
    [{ nbt: { source: 'storage', id: 'Bad Id', path: 'x', interpret: false } }, ''],
  ])('%j goes as the text %j', (content, text) => {
    expect(receive(content)).toEqual({ text });
  });

  test("minecraft-protocol's own client reads the packet", () => {
    const parser = protocol.createDeserializer({ state: 'play', isServer: false, version: '1.21.11' });
    const { data } = parser.parsePacketBuffer(chatPacket({ text: 'é', extra: [{ text: '日本', color: 'red' }] }));
    expect(nbt.simplify(data.params.content)).toEqual({ text: 'é', extra: [{ text: '日本', color: 'red' }] });
  });

  test.each(['http://a.b', 'HTTPS://a.b:8/c%20d?e[]=f#g', 'https://[::1]:80/', 'https://a.b/日本'])(
    '%s is a link',
    (url) => {
      expect(receive({ text: '', click: { action: 'open_url', value: url } }).click_event.url).toBe(url);
    },
  );
});

describe('what a client would refuse', () => {
  const tooLong = 'é'.repeat(40_000);
  const clicks = (action, ...values) => values.map((value) => ({ click: { action, value } }));
  const items = (...ids) => ids.map((item) => ({ hover: { action: 'show_item', item, count: 1 } }));
  const refused = [
    ...clicks('open_url', 'a.b', 'file:///a', 'https://', 'https://a b', 'https://a/%zz', 'https://a/b|c'),
    ...clicks('open_url', 'https://a/[b]', 'https://a#b#c', 'https://[1]/', 'https://a/\u3000', 'https://a\n'),
    ...clicks('run_command', '/a §', '/a\nb', '/a\x7f'),
    ...clicks('change_page', '0', '-1', '1.5', 'two', '', '2147483648'),
    ...clicks('copy_to_clipboard', tooLong),
    ...items('air', 'minecraft:air', 'nope', 'other:stone', 'constructor'),
    { hover: { action: 'show_entity', type: 'nope', uuid: UUID } },
    { hover: { action: 'show_entity', type: 'pig', uuid: 'nope' } },
    { font: 'Not A Font' },
    { color: '#nope' },
    { insertion: tooLong },
    { extra: [] },
  ];

  test.each(refused.map((part) => [JSON.stringify(part).slice(0, 80), part]))('%s is left out', (_, part) => {
    expect(receive({ text: 'x', ...part })).toEqual({ text: 'x' });
    expect(toJson({ text: 'x', ...part })).toEqual({ text: 'x' });
  });

  test('a whole too large for the client arrives as plain text', () => {
    for (const length of [5000, 6000, 7000, 8000, 65_000]) {
      const received = receive(spans(length));
      expect(shown(received)).toBe('x'.repeat(length));
      expect('extra' in received).toBe(length <= 6000);
    }
  });

  test('a long tooltip shared by thousands of spans is not multiplied', () => {
    const hover = { action: 'show_text', text: spans(30_000) };
    expect(receive(spans(8000, { hover }))).toEqual({ text: 'x'.repeat(8000) });
  });

  test('a whole too deep arrives as plain text', () => {
    let component = { text: 'core' };
    for (let level = 0; level < 50_000; level++) component = { text: '', extra: [component] };
    expect(receive(component)).toEqual({ text: 'core' });
  });
});

describe('JSON', () => {
  test('has the same fields, with real booleans', () => {
    expect(toJson({ text: '😀', bold: true, click: { action: 'change_page', value: '2' } })).toEqual({
      text: '😀',
      bold: true,
      click_event: { action: 'change_page', page: 2 },
    });
  });

  test('leaves room in a status reply', () => {
    expect(toJson(spans(1000))).toEqual({ text: 'x'.repeat(1000) });
    expect(JSON.stringify(toJson({ text: '\0'.repeat(60_000) })).length).toBeLessThanOrEqual(16_384);
  });
});
