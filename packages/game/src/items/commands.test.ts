import { expect, test } from 'vitest';
import { overload } from '../commands/declare.ts';
import { settle, startGame } from '../game.testkit.ts';
import { isAlike } from './index.ts';
import { components, made, stored } from './items.testkit.ts';

/** Alex is an operator and Sam is none. */
async function withPlayers() {
  const { game, join, tick } = await startGame();
  const [alex, sam] = [join('Alex'), join('Sam')];
  game.runConsole('op Alex');
  await tick(2);
  const type = async (line, who = alex) => {
    who.updates.length = 0;
    who.does.command(line.replace(/\n\s*/g, ''));
    await settle();
    return who.lines().join('\n');
  };
  const players = [];
  const overloads = [overload('', { all: { type: 'players' } }, ({ all }) => players.push(...all))];
  game.host.registerCommand({ namespace: 't', name: 'find', description: '', syntax: { overloads } });
  await type('find @a');
  const inventoryOf = (who) => players.find(({ uuid }) => uuid === who.uuid).inventory;
  const held = (who) => inventoryOf(who).slots.flatMap((stack) => (stack ? [`${stack.count} ${stack.type.name}`] : []));
  return { game, alex, sam, type, inventoryOf, held };
}

test('give hands out stacks, up to a hundred each, and is for operators', async () => {
  const { alex, sam, type, held } = await withPlayers();
  expect(await type('give @a Minecraft:EGG 20')).toBe('Gave 20 [Egg] to 2 players');
  expect(await type('give Sam stick[custom_name="A\\nB"]')).toBe('Gave 1 [A B] to Sam');
  expect(await type('give Sam egg 1601')).toBe("Can't give more than 1600 of [Egg]");
  expect(await type('give Sam air')).toBe("Can't give air");
  for (const line of ['give Sam egg', 'clear']) expect(await type(line, sam)).toBe('No permission.');
  expect([held(alex), held(sam)]).toEqual([
    ['16 egg', '4 egg'],
    ['16 egg', '4 egg', '1 stick'],
  ]);
});

test('typed components are stored as vanilla saves them', async () => {
  const { alex, type, inventoryOf } = await withPlayers();
  for (const [typed, snbt] of [
    ['[ damage = 5b, !food, minecraft:unbreakable={}, ]', '{damage:5,"!food":{},unbreakable:{}}'],
    [`[item_name=["a",{'text':"b",bold:true}]]`, '{item_name:{text:a,extra:[{text:b,bold:1b}]}}'],
    [
      '[trim={material:gold,pattern:eye},dyed_color=0xff]',
      '{trim:{material:"minecraft:gold",pattern:"minecraft:eye"},dyed_color:255}',
    ],
    [
      '[potion_contents=long_leaping,profile=Sam]',
      '{potion_contents:{potion:"minecraft:long_leaping"},profile:{name:Sam}}',
    ],
    [
      '[written_book_content={title:T,author:A,pages:[a]}]',
      '{written_book_content:{title:{raw:T},author:A,pages:[{raw:a}]}}',
    ],
    [
      '[container=[{slot:3,item:{id:egg,components:{damage:1s}}}]]',
      '{container:[{slot:3,item:{id:"minecraft:egg",count:1,components:{"minecraft:damage":1}}}]}',
    ],
  ]) {
    expect(await type(`give @s stick${typed}`)).toMatch(/^Gave 1/);
    expect(inventoryOf(alex).takeAll()[0].components.nbt).toEqual(components(snbt).nbt);
  }
  await type('give @s bow[custom_name={text:"Bow",color:"red"},enchantments={power:2},custom_model_data={floats:[1]}]');
  const fromPlugin = made('bow', { displayName: '<red>Bow', enchantments: { power: 2 }, customModelData: 1 });
  expect(isAlike(inventoryOf(alex).slots[0], fromPlugin)).toBe(true);
});

test('every kind of value can be typed', async () => {
  const { alex, type, inventoryOf } = await withPlayers();
  await type(
    String.raw`give @s stick[custom_data={a:-1b,b:255ub,c:1_000s,d:0b11,e:-1L,f:.5f,g:1e3,h:'\'\u00e9\s"',i:[B;1,true],j:[L;2],k:[1,x]}]`,
  );
  const tags = Object.values<any>(inventoryOf(alex).slots[0].components.nbt['minecraft:custom_data'].value);
  expect(tags.map(({ type, value }) => [type, value])).toEqual([
    ['byte', -1],
    ['byte', -1],
    ['short', 1000],
    ['int', 3],
    ['long', [-1, -1]],
    ['float', 0.5],
    ['double', 1000],
    ['string', `'é "`],
    ['byteArray', [1, 1]],
    ['longArray', [[0, 2]]],
    ['list', { type: 'compound', value: [{ '': { type: 'int', value: 1 } }, { '': { type: 'string', value: 'x' } }] }],
  ]);
});

test('a mistake in components is named, and nothing is given', async () => {
  const { alex, type, held } = await withPlayers();
  for (const [typed, problem] of [
    ['[nope=1]', 'there is no component "nope"'],
    ['[!constructor]', 'there is no component "constructor"'],
    ['[bees=[]]', 'the component bees is not supported'],
    ['[damage=1,!damage]', 'damage is given twice'],
    ['[damage]', 'expected = after damage'],
    ['[damage=1', 'expected , or ]'],
    ['[max_stack_size=100]', 'max_stack_size must be an integer from 1 to 99'],
    ['[enchantments={sharp:1}]', 'enchantments: "sharp" is not an enchantment'],
    ['[food={nutrition:1}]', 'food needs "saturation"'],
    ['[unbreakable={show_in_tooltip:false}]', 'unbreakable cannot have "show_in_tooltip"'],
    ['[lore=[a,{text:b,color:nope}]]', 'lore[1] has a "color" that is invalid'],
    ['[item_name={text:a,click_event:{action:open_url,url:"file:///a"}}]', 'item_name has a "click_event"'],
    ['[item_name={bold:true}]', 'item_name needs "text"'],
    ['[bundle_contents=[{id:egg,components:{damage:-1}}]]', 'bundle_contents[0].components.damage must be'],
    ['[custom_data={a:128b}]', '"128b" is no number, or too large'],
    ['[custom_data={a:[B;1,2.5]}]', 'this array holds only bytes'],
    ['[custom_name="a]', 'the closing " is missing'],
    [`[lore=${'['.repeat(20_000)}`, 'nested more than 64 deep'],
    ['{Damage:1}', 'write components in brackets'],
  ]) {
    expect(await type(`give @s stick${typed}`)).toContain(problem);
  }
  expect(held(alex)).toEqual([]);
});

test("a plugin's command can take an item too", async () => {
  const { game, type } = await withPlayers();
  const got = [];
  const overloads = [overload('', { item: { type: 'itemStack' } }, ({ item }) => got.push(item))];
  game.host.registerCommand({ namespace: 't', name: 'kit', description: '', syntax: { overloads } });
  await type('kit bow[damage=2]');
  expect(got).toEqual([{ type: 'minecraft:bow', amount: 1, meta: { damage: 2 } }]);
});

test('clear counts or takes, from the cursor and the grid too', async () => {
  const { alex, sam, type, inventoryOf, held } = await withPlayers();
  await type('give @a egg 20');
  await type('give @s bow[damage=1]');
  const { cursor, grid, enderChest } = inventoryOf(alex);
  for (const container of [cursor, grid, enderChest]) container.set(0, stored('egg'));
  expect(await type('clear @a egg 0')).toBe('Found 42 matching item(s) on 2 players');
  expect(await type('clear Sam egg 17')).toBe('Removed 17 item(s) from player Sam');
  expect(await type('clear Sam bow')).toBe('No items were found on player Sam');
  expect(await type('clear')).toBe('Removed 23 item(s) from player Alex');
  expect([held(alex), held(sam), cursor.slots[0], enderChest.slots[0].count]).toEqual([[], ['3 egg'], undefined, 1]);
});
