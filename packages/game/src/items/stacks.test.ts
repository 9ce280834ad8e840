import { writeNbt } from '@yeow/storage';
import { describe, expect, test } from 'vitest';
import { Components, isAlike, stackSizeOf, wornSlotOf } from './index.ts';
import { components, items, nbt, stored } from './items.testkit.ts';

describe('components', () => {
  test.each([
    ['{custom_data:{a:1,b:[{c:1,d:2}]},rarity:epic}', '{"minecraft:rarity":epic,custom_data:{b:[{d:2,c:1}],a:1}}'],
    ['{custom_name:{text:a},lore:[{text:b,color:"#AABBCC"}]}', '{custom_name:a,lore:[{text:b,color:"#aabbcc"}]}'],
    ['{damage:0,repair_cost:0,lore:[],enchantments:{},tooltip_display:{hide_tooltip:0b}}', '{}'],
    ['{potion_contents:water}', '{potion_contents:{potion:water,custom_effects:[]}}'],
  ])('%s equals %s', (a, b) => {
    expect(isAlike(stored('bow', a), stored('bow', b))).toBe(true);
  });

  test.each([
    ['{custom_data:{a:1}}', '{custom_data:{a:1b}}'],
    ['{attribute_modifiers:[]}', '{}'],
    ['{max_damage:5,damage:0}', '{max_damage:5}'],
    ['{lore:[a,b]}', '{lore:[b,a]}'],
  ])('%s differs from %s', (a, b) => {
    expect(isAlike(stored('bow', a), stored('bow', b))).toBe(false);
  });

  test('a key without a tag does not count', () => {
    expect(Components.of({ ...nbt('{damage:1}'), lore: undefined }).digest).toBe(components('{damage:1}').digest);
  });
});

test.each([
  ['egg', '{}', 16, undefined],
  ['egg', '{max_stack_size:500,equippable:{slot:feet}}', 99, 36],
  ['iron_leggings', '{max_stack_size:4}', 4, 37],
  ['elytra', '{max_stack_size:0}', 1, 38],
  ['carved_pumpkin', '{"!max_stack_size":{}}', 1, 39],
  ['wither_skeleton_skull', '{}', 64, 39],
  ['shield', '{}', 1, 40],
  ['pumpkin', '{}', 64, undefined],
  ['iron_helmet', '{"!equippable":{}}', 1, undefined],
  ['iron_helmet', '{equippable:{slot:head,allowed_entities:pig}}', 1, undefined],
])('%s%s piles up to %i and is worn in %s', (id, snbt, size, slot) => {
  expect([stackSizeOf(stored(id, snbt)), wornSlotOf(stored(id, snbt))]).toEqual([size, slot]);
});

describe('older versions', () => {
  const modifier = (name) => `{type:"minecraft:${name}",id:"a:b",amount:1d,operation:add_value}`;
  const box = (id, name) =>
    `{container:[{slot:1,item:{id:"minecraft:${id}",count:2,components:{"minecraft:item_name":${name}}}}]}`;
  const BOTH_WAYS = [
    [3953, `{custom_name:'{"bold":true,"text":"a"}',lore:['"b"']}`, '{custom_name:{text:a,bold:1b},lore:[b]}'],
    [
      3955,
      `{attribute_modifiers:{modifiers:[${modifier('generic.luck')},${modifier('player.mining_efficiency')}]}}`,
      `{attribute_modifiers:[${modifier('luck')},${modifier('mining_efficiency')}]}`,
    ],
    [
      4082,
      '{custom_model_data:7,equippable:{slot:head,model:a}}',
      '{custom_model_data:{floats:[7f]},equippable:{slot:head,asset_id:a}}',
    ],
    [
      4189,
      '{enchantments:{levels:{smite:1},show_in_tooltip:0b},dyed_color:{rgb:5},unbreakable:{show_in_tooltip:0b},hide_tooltip:{}}',
      `{enchantments:{smite:1},dyed_color:5,unbreakable:{},
        tooltip_display:{hide_tooltip:1b,hidden_components:[enchantments,unbreakable]}}`,
    ],
    [4189, '{map_id:1,hide_additional_tooltip:{}}', '{map_id:1,tooltip_display:{hidden_components:[map_id]}}'],
    [
      4189,
      `{written_book_content:{pages:[{raw:'"a"'}]},"mod:x":'"a"'}`,
      `{written_book_content:{pages:[{raw:a}]},"mod:x":'"a"'}`,
    ],
    [4189, box('chain', `'"a"'`), box('iron_chain', 'a')],
    [4440, box('chain', `'"a"'`), box('iron_chain', `'"a"'`)],
  ];

  test.each([
    ...BOTH_WAYS,
    [3955, '{fire_resistant:{},dyed_color:5}', '{damage_resistant:{types:"#minecraft:is_fire"},dyed_color:5}'],
    [3955, '{lock:Key}', '{lock:{components:{"minecraft:custom_name":Key}}}'],
    [
      3955,
      '{food:{nutrition:1,eat_seconds:2f,using_converts_to:{id:chain}}}',
      '{food:{nutrition:1},consumable:{consume_seconds:2f},use_remainder:{id:"minecraft:iron_chain"}}',
    ],
  ])('from %i, %s is upgraded', (dataVersion, old, current) => {
    const saved = { dataVersion, nbt: writeNbt({ value: nbt(old) }).toString('base64') };
    expect(stored('stick', old, dataVersion).components.nbt).toEqual(components(current).nbt);
    expect(items.fromSaved({ type: 'stick', count: 1, components: saved }).components.nbt).toEqual(
      components(current).nbt,
    );
  });

  test.each(BOTH_WAYS)('for %i, %s is written', (dataVersion, old, current) => {
    const written = items.toNbt(stored('stick', current), dataVersion);
    expect(Components.of(written.components.value).nbt).toEqual(components(old).nbt);
    expect(Object.keys(written)).toEqual(['id', 'count', 'components']);
  });

  test('what an old format cannot say is kept beside it', () => {
    const stack = stored('iron_chain', '{custom_model_data:{floats:[2f],strings:[a]}}');
    const written = items.toNbt(stack, 3953);
    expect(written).toMatchObject(nbt('{id:"minecraft:chain",components:{"minecraft:custom_model_data":2}}'));
    expect(isAlike(items.fromNbt(written, 3953), stack)).toBe(true);
  });
});
