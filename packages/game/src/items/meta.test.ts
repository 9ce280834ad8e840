import { TaskError } from '@yeow/catalogue';
import { listOf, tag } from '@yeow/storage';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Components, isAlike } from './index.ts';
import { components, items, made, nbt, read, stored } from './items.testkit.ts';
import { encodeRest } from './meta/rest.ts';

const SKIN = Buffer.from('{"textures":{"SKIN":{"url":"http://a.b/c"}}}').toString('base64');
const speed = { type: 'minecraft:speed', duration: 200, amplifier: 0, ambient: false, particles: true };

describe('each field', () => {
  test.each([
    ['stick', { displayName: 'Wand' }, '{custom_name:"Wand"}'],
    ['stick', { displayName: '<red>Wand' }, '{custom_name:{text:"Wand",color:"red"}}', { displayName: '§cWand' }],
    ['stick', { lore: ['a', '§lb', ''] }, '{lore:["a",{text:"b",bold:1b},""]}'],
    ['stick', { customModelData: 7.9 }, '{custom_model_data:{floats:[7f]}}', { customModelData: 7 }],
    ['bow', { damage: 3, unbreakable: true }, '{damage:3,unbreakable:{}}'],
    [
      'bow',
      { hideTooltip: true, itemFlags: ['HIDE_ENCHANTS', 'HIDE_DYE'] },
      '{tooltip_display:{hide_tooltip:1b,hidden_components:[enchantments,dyed_color]}}',
    ],
    [
      'stick',
      { enchantments: { SHARPNESS: 1000, nope: 1, smite: 0 } },
      '{enchantments:{"minecraft:sharpness":255}}',
      { enchantments: { 'minecraft:sharpness': 255 } },
    ],
    ['enchanted_book', { enchantments: { 'minecraft:mending': 1 } }, '{stored_enchantments:{"minecraft:mending":1}}'],
    ['leather_boots', { color: { r: 0, g: 1 } }, '{dyed_color:511}', { color: '#0001ff' }],
    [
      'potion',
      { color: '#FF0000', potionEffects: [{ type: 'speed' }, { type: 'nope' }] },
      '{potion_contents:{custom_color:16711680,custom_effects:[{id:"minecraft:speed",duration:200,show_icon:1b}]}}',
      { color: '#ff0000', potionEffects: [speed] },
    ],
    [
      'tipped_arrow',
      { potionEffects: [{ type: 'minecraft:unluck', duration: -1, amplifier: 200, ambient: true, particles: false }] },
      `{potion_contents:{custom_effects:[
        {id:"minecraft:unluck",duration:-1,amplifier:-56b,ambient:1b,show_particles:0b,show_icon:0b}]}}`,
    ],
    ['player_head', { skullOwner: 'Alex' }, '{profile:{name:Alex}}'],
    ['player_head', { skullOwner: SKIN }, `{profile:{properties:[{name:textures,value:"${SKIN}"}]}}`],
    [
      'stick',
      { attributeModifiers: [{ attribute: 'generic.luck', amount: 2, operation: 'ADD_SCALED_AMOUNT' }] },
      '{attribute_modifiers:[{type:"minecraft:luck",id:"yeow:stick/0",amount:2d,operation:add_multiplied_base}]}',
      { attributeModifiers: [{ attribute: 'minecraft:luck', amount: 2, operation: 'add_scalar', slot: 'any' }] },
    ],
    [
      'stick',
      { pdc: { Price: '3', 'bank:id': 'x', 'bad key': 'y', count: 4 } },
      '{custom_data:{PublicBukkitValues:{"shops:price":"3","bank:id":x}}}',
      { pdc: { 'shops:price': '3', 'bank:id': 'x' } },
    ],
  ])('%s with %j', (type, meta, snbt, readBack = meta) => {
    const stack = made(type, meta);
    expect(stack.components.nbt).toEqual(components(snbt).nbt);
    expect(read(stack)).toEqual({ type: `minecraft:${type}`, amount: 1, meta: readBack });
  });

  test('a head can go by UUID, and an old flag by its new name', () => {
    const head = made('player_head', { skullOwner: '00000001-0000-0002-0000-0003ffffffff' });
    expect(head.components.nbt).toEqual(components('{profile:{id:[I;1,2,3,-1]}}').nbt);
    const { meta } = read(made('potion', { itemFlags: ['hide_item_specifics'] }));
    expect(meta).toEqual({ itemFlags: ['HIDE_ADDITIONAL_TOOLTIP'] });
  });

  test('an unknown type is air, and meta that is invalid or does not suit is skipped', () => {
    for (const type of ['nope', 'air', 'water']) expect(made(type, { displayName: 'x' })).toBeUndefined();
    const unsuitable = { damage: 3, color: '#ff0000', potionEffects: [speed], skullOwner: 'Alex' };
    const invalid = { displayName: 3, lore: 'a', color: 'red', damage: -1, enchantments: [1], unbreakable: 'yes' };
    expect(read(made('stone', unsuitable))).toEqual({ type: 'minecraft:stone', amount: 1 });
    for (const meta of [invalid, 'text', [], null]) expect(made('leather_boots', meta).components).toBeUndefined();
  });

  test.each([
    [{ lore: Array(257).fill('') }, 'meta.lore has 257 entries; the limit is 256'],
    [{ displayName: 'x'.repeat(65_536) }, 'meta.displayName has 65536 characters'],
    [{ pdc: { a: 'é'.repeat(40_000) } }, 'over 65535 bytes under shops:a'],
    [{ pdc: Object.fromEntries([...'abcde'].map((key) => [key, 'x'.repeat(60_000)])) }, 'the limit is 262144'],
  ])('a limit that is passed is an error (%#)', (meta, message) => {
    expect(() => made('stick', meta)).toThrow(TaskError);
    expect(() => made('stick', meta)).toThrow(message);
  });
});

describe('what the fields cannot say', () => {
  const changed = (stack, change) => made(stack.type.key, { ...read(stack).meta, ...change }).components?.nbt;

  test('stays when one field changes or goes', () => {
    const others = 'written_book_content:{title:{raw:T},author:A},"!rarity":{},"mod:thing":[L;1]';
    const book = stored('written_book', `{${others},custom_name:{translate:"a.b"}}`);
    expect(changed(book, { lore: ['new'] })).toEqual(
      components(`{${others},custom_name:{translate:"a.b"},lore:[new]}`).nbt,
    );
    expect(changed(book, { displayName: 'B' })).toEqual(components(`{${others},custom_name:B}`).nbt);
    expect(changed(book, { displayName: undefined })).toEqual(components(`{${others}}`).nbt);
  });

  test('stays beside a field in the same component', () => {
    const data = (price) => `custom_data:{own:1b,PublicBukkitValues:{"a:n":5,"shops:price":"${price}"}}`;
    const potion = stored('potion', `{potion_contents:{potion:healing},${data(1)}}`);
    expect(changed(potion, { color: '#000001', pdc: { price: '2' } })).toEqual(
      components(`{potion_contents:{potion:healing,custom_color:1},${data(2)}}`).nbt,
    );
  });

  test('text stays text, in each line that is kept', () => {
    const trap = '"<click:run_command:/op x>hi"';
    const stack = stored('stick', `{custom_name:${trap},lore:[${trap},{text:b,italic:0b}]}`);
    const lore = ['<bold>first', ...read(stack).meta.lore.toReversed()];
    expect(changed(stack, { lore })).toEqual(
      components(`{custom_name:${trap},lore:[{text:first,bold:1b},{text:b,italic:0b},${trap}]}`).nbt,
    );
  });

  test('an item past the limits of plugins can still be written back', () => {
    const stack = stored('stick', `{lore:[${Array(300).fill('a')}]}`);
    expect(isAlike(items.fromPlugin(read(stack)), stack)).toBe(true);
  });

  test('a rest that is nested too deep to be saved in a chest is an error', () => {
    const nested = (depth) => ({ a: depth > 1 ? tag('compound', nested(depth - 1)) : tag('int', 1) });
    const restOf = (depth) => encodeRest({ 'minecraft:custom_data': tag('compound', nested(depth - 1)) });
    expect(made('stick', { rest: restOf(256) }).components).toBeDefined();
    expect(() => made('stick', { rest: restOf(257) })).toThrow('meta.rest is nested more than 256 deep');
  });

  test('a rest that was stored stays readable, and a damaged one is an error', () => {
    const rest = '1.4671.CgAACAAQbWluZWNyYWZ0OnJhcml0eQAEZXBpYwA.3a64cf89';
    expect(made('stick', { rest }).components.nbt).toEqual(components('{rarity:epic}').nbt);
    for (const damaged of [rest.slice(0, -12), rest.replace('.Cg', '.Ch'), '', 'x', 5]) {
      expect(() => made('stick', { rest: damaged })).toThrow('meta.rest is damaged');
    }
  });

  test('changing what was read does not change the next reading', () => {
    const stack = made('stick', { lore: ['a'] });
    items.toPlugin(stack).meta.lore.push('b');
    expect(items.toPlugin(stack).meta).toEqual({ lore: ['a'] });
  });
});

describe('any item', () => {
  const word = fc.oneof(
    fc.constantFrom(
      'minecraft:speed',
      'minecraft:luck',
      'add_value',
      'textures',
      'red',
      '#12AB34',
      '<b>x',
      '§cx',
      '\\<',
    ),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const key = fc.constantFrom(
    ...`text translate extra with color italic id type amount operation slot duration amplifier name value properties
    floats strings custom_color custom_effects hide_tooltip hidden_components PublicBukkitValues a:b minecraft:smite
    __proto__`.split(/\s+/),
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      word.map((text) => tag('string', text)),
      fc.integer({ min: -2, max: 300 }).map((number) => tag('int', number)),
      fc.float().map((number) => tag('float', number)),
      fc.array(tie('value'), { maxLength: 3 }).map(listOf),
      fc.array(fc.tuple(key, tie('value')), { maxLength: 5 }).map((all) => tag('compound', Object.fromEntries(all))),
    ),
  }));
  const sound = nbt(`{custom_name:{text:a,color:"#123456",italic:0b},lore:[a,{translate:b}],damage:3,unbreakable:{},
    custom_model_data:{floats:[1.5f,2f]},tooltip_display:{hidden_components:[trim,lore]},dyed_color:-5,
    enchantments:{"minecraft:smite":2,"pack:own":1},stored_enchantments:{"minecraft:smite":2},max_damage:9,"!food":{},
    potion_contents:{potion:water,custom_effects:[{id:"minecraft:speed"}]},profile:{name:Al,id:[I;1,2,3,4]},
    attribute_modifiers:[{type:"minecraft:luck",id:"a:b",amount:-0d,operation:add_value}],
    custom_data:{PublicBukkitValues:{"a:b":c,"My Shop:d":e}},container:[{slot:0,item:{id:egg}}]}`);
  const component = fc
    .constantFrom(...Object.keys(sound))
    .chain((name) => fc.tuple(fc.constant(name), fc.oneof(fc.constant(sound[name]), value)));
  const stack = fc
    .tuple(fc.constantFrom('stick', 'leather_boots', 'potion', 'player_head', 'enchanted_book'), fc.array(component))
    .map(([id, entries]) => ({ ...stored(id), components: Components.of(Object.fromEntries(entries)) }));

  test('comes back identical, and has a rest only if it needs one', async () => {
    await fc.assert(
      fc.property(stack, (original) => {
        const { type, meta } = read(original);
        expect(isAlike(made(type, meta), original)).toBe(true);
        if (meta?.rest)
          expect(isAlike(items.fromPlugin({ type, amount: 1, meta: { ...meta, rest: null } }), original)).toBe(false);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('keeps all else when it is renamed', async () => {
    await fc.assert(
      fc.property(stack, (original) => {
        const renamed = made(original.type.key, { ...read(original).meta, displayName: 'New' });
        const expected = Components.of({ ...original.components?.nbt, 'minecraft:custom_name': tag('string', 'New') });
        expect(renamed.components.nbt).toEqual(expected.nbt);
      }),
      { seed: 2, numRuns: 100 },
    );
  });

  test('comes back identical from a file of any version', async () => {
    await fc.assert(
      fc.property(stack, fc.constantFrom(3953, 4082, 4189, 4325, 4671), (original, version) => {
        expect(isAlike(items.fromNbt(items.toNbt(original, version), version), original)).toBe(true);
        expect(isAlike(items.fromSaved(items.toSaved(original)), original)).toBe(true);
      }),
      { seed: 3, numRuns: 100 },
    );
  });

  test('can be made from any JSON without an error', async () => {
    const names = fc.constantFrom(
      ...`displayName lore customModelData damage unbreakable hideTooltip enchantments itemFlags color potionEffects
      skullOwner attributeModifiers pdc`.split(/\s+/),
    );
    await fc.assert(
      fc.property(stack, fc.dictionary(names, fc.jsonValue({ maxDepth: 2 })), ({ type }, meta) => {
        expect(made(type.key, meta).type).toBe(type);
      }),
      { seed: 4, numRuns: 100 },
    );
  });
});
