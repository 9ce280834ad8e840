import { expect, test } from 'vitest';
import { readNamelessNbt, readNbt, tag } from '../../nbt/index.ts';
import { nbt, plain } from '../chunks.testkit.ts';
import { blockEntityFrom, blockEntityNbt } from './index.ts';

const [OLD, NEW] = [4189, 4671];
const entity = (value, version) => blockEntityFrom(nbt(value).value, version);
function shown(value, version) {
  const bytes = entity(value, version).shown;
  return bytes && plain(readNamelessNbt(bytes));
}
const inVersion = (from, version) => plain(tag('compound', blockEntityNbt(from, version)));
const sign = (...messages) => ({ id: 'minecraft:sign', front_text: { messages, color: 'red' } });
const json = JSON.stringify;

test("a sign's JSON is shown as NBT, with mixed lists wrapped", () => {
  const link = {
    text: 'Shop',
    bold: true,
    extra: ['!', { text: '😀', hoverEvent: { action: 'show_text', contents: 'Hi' } }],
    clickEvent: { action: 'open_url', value: 'https://example.com' },
  };
  expect(shown(sign(json(link), '"plain"', 'not { JSON', '5'), OLD).front_text).toEqual({
    color: 'red',
    messages: [
      {
        text: 'Shop',
        bold: 1,
        extra: [{ '': '!' }, { text: '😀', hover_event: { action: 'show_text', value: 'Hi' } }],
        click_event: { action: 'open_url', url: 'https://example.com' },
      },
      { '': 'plain' },
      { '': 'not { JSON' },
      { '': '5' },
    ],
  });
});

test('odd JSON still gives a line, and text of today is left alone', () => {
  const deep = `${'['.repeat(9000)}${']'.repeat(9000)}`;
  expect(shown(sign('', 'null', '[]', deep), OLD).front_text.messages).toEqual(['', '', '', deep]);
  const badLink = json({ text: 'a', clickEvent: { action: 'open_url', value: 'example' } });
  expect(shown(sign(badLink), OLD).front_text.messages).toEqual([{ text: 'a' }]);
  expect(shown(sign('"quoted"', '{"text":"a"}'), NEW).front_text.messages).toEqual(['"quoted"', '{"text":"a"}']);
});

test('commands, contents and plugin data are saved, and not shown', () => {
  const secrets = { PublicBukkitValues: { 'a:b': 'secret' }, components: { 'minecraft:custom_data': { a: 'secret' } } };
  const stack = { id: 'minecraft:chest', components: { 'minecraft:container': [{ item: { id: 'secret' } }] } };
  for (const [value, version] of [
    [sign(json({ text: 'a', extra: [{ text: 'b', clickEvent: { action: 'run_command', value: '/secret' } }] })), OLD],
    [sign({ text: 'a', click_event: { action: 'run_command', command: '/secret' } }), NEW],
    [{ id: 'skull', profile: { name: 'Alex' }, ...secrets }, NEW],
    [{ id: 'decorated_pot', sherds: ['minecraft:brick'], item: { id: 'secret' } }, NEW],
    [{ id: 'shelf', Items: [stack] }, NEW],
    [{ id: 'mob_spawner', SpawnData: { entity: { id: 'command_block_minecart', Command: 'secret' } } }, NEW],
  ]) {
    expect(json(shown(value, version))).toMatch(/^\{(?!.*secret).+\}$/);
    expect(json(readNbt(entity(value, version).saved))).toContain('secret');
  }
  expect(shown({ id: 'chest', Items: [stack] }, NEW)).toBeUndefined();
  expect(shown({ id: 'command_block', Command: 'secret' }, NEW)).toBeUndefined();
});

test('heads, banners and displayed items are shown', () => {
  const profile = { name: 'Alex', properties: [{ name: 'textures', value: 'e30=' }] };
  const patterns = [{ color: 'red', pattern: 'minecraft:cross' }];
  expect(shown({ id: 'skull', x: 1, profile, custom_name: '"Al"' }, OLD)).toEqual({ profile, custom_name: 'Al' });
  expect(shown({ id: 'banner', patterns }, OLD)).toEqual({ patterns });
  const Items = [{ Slot: 1, id: 'minecraft:chain', count: 1 }];
  expect(shown({ id: 'campfire', Items }, OLD)).toEqual({ Items: [{ ...Items[0], id: 'minecraft:iron_chain' }] });
});

test('text takes the format of the chunk that it is written to, and comes back the same', () => {
  const line = {
    text: 'Go',
    italic: false,
    extra: ['a', { text: 'b', bold: true }],
    clickEvent: { action: 'run_command', value: '/go' },
  };
  const named = (name) => [
    { id: 'minecraft:stone', components: { 'minecraft:custom_name': name, 'minecraft:lore': [name] } },
  ];
  const old = entity({ ...sign(json(line), '"two"'), Items: named('"Rock"') }, OLD);
  expect(inVersion(old, 3955).front_text.messages).toEqual([json(line), '"two"']);
  expect(inVersion(old, NEW).front_text.messages[0].click_event).toEqual({ action: 'run_command', command: '/go' });
  expect(inVersion(old, NEW).Items).toEqual(named('Rock'));

  const back = inVersion(blockEntityFrom({ ...blockEntityNbt(old, NEW), id: nbt('sign') }, NEW), OLD);
  expect(back.front_text.messages.map((text) => JSON.parse(text))).toEqual([line, 'two']);
  expect(back.Items).toEqual(named('"Rock"'));
});

test("a type that an old chunk's version lacked keeps today's format there", () => {
  const shelf = { id: 'shelf', CustomName: '"a"' };
  expect(inVersion(entity(shelf, NEW), OLD).CustomName).toBe('"a"');
  expect(inVersion(entity(shelf, OLD), NEW).CustomName).toBe('"a"');
});
