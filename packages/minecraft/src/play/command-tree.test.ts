import { expect, test } from 'vitest';
import { startServer } from '../server.testkit.ts';

const run = () => {};
const form = (path, ...args) => ({ path, args, run });

/** The tree that a protocol client gets once these are registered, as each label's children. */
async function treeOf(commands) {
  const { game, player } = await startServer();
  for (const command of commands) game.host.registerCommand({ namespace: 't', description: '', ...command });
  const alex = await player('Alex');
  await expect.poll(() => alex.got('declare_commands')).toHaveLength(1);
  const { params, bytes, spareBytes } = alex.packets.find(({ name }) => name === 'declare_commands');
  const { nodes, rootIndex } = params;
  expect([spareBytes, alex.errors]).toEqual([0, []]);
  // A client builds a node only once it has built all of its children.
  expect(nodes.every(({ children }, index) => children.every((child) => child < index))).toBe(true);
  const childrenOf = ({ children }) =>
    Object.fromEntries(children.map((index) => [nodes[index].extraNodeData.name, nodes[index]]));
  const at = (...names) => names.reduce((node, name) => childrenOf(node)[name], nodes[rootIndex]);
  return { at, namesAt: (...names) => Object.keys(childrenOf(at(...names))), size: bytes.length };
}

test("each type has the client's own parser", async () => {
  const expected = {
    word: ['brigadier:string', 'SINGLE_WORD'],
    string: ['brigadier:string', 'QUOTABLE_PHRASE'],
    text: ['brigadier:string', 'GREEDY_PHRASE'],
    integer: [
      'brigadier:integer',
      { flags: { min_present: 1, max_present: 1 }, min: -3, max: 64 },
      { min: -3, max: 64 },
    ],
    number: ['brigadier:double', { flags: { min_present: 0, max_present: 1 }, max: 0.1 }, { max: 0.1 }],
    boolean: ['brigadier:bool'],
    // The lowest bit means "only one".
    player: ['minecraft:entity', { onlyAllowPlayers: 0, onlyAllowEntities: 1 }],
    players: ['minecraft:entity', { onlyAllowPlayers: 0, onlyAllowEntities: 0 }],
    entities: ['minecraft:entity', { onlyAllowPlayers: 0, onlyAllowEntities: 0 }],
    profile: ['minecraft:game_profile'],
    profiles: ['minecraft:game_profile'],
    position: ['minecraft:vec3'],
    blockPosition: ['minecraft:block_pos'],
    rotation: ['minecraft:rotation'],
    block: ['minecraft:block_state'],
    item: ['minecraft:item_stack'],
    gameMode: ['minecraft:gamemode'],
    duration: ['minecraft:time', { min: 1 }, { min: 1 }],
    world: ['minecraft:dimension'],
    key: ['minecraft:resource_location'],
    scoreHolders: ['minecraft:score_holder', { allowMultiple: 1 }],
  };
  const overloads = Object.entries(expected).map(([type, [, , more]]) => form(type, { name: 'v', type, ...more }));
  const { at } = await treeOf([{ name: 'x', syntax: { overloads } }]);
  for (const [type, [parser, properties]] of Object.entries(expected)) {
    const { flags, extraNodeData } = at('x', type, 'v');
    expect(extraNodeData, type).toMatchObject({ parser, ...(properties && { properties }) });
    expect([flags.has_command, at('x', type).flags.has_command]).toEqual([1, 0]);
    expect(extraNodeData.suggestionType).toBe(type === 'world' ? 'minecraft:ask_server' : undefined);
  }
});

test('siblings have distinct names and ask the server once, and what is denied is absent', async () => {
  const complete = () => [];
  const overloads = [
    form('to'),
    form(
      '',
      { name: 'to', type: 'word', complete },
      { name: 'how', type: 'choice', choices: ['a', 'b'], optional: true },
    ),
    form('', { name: 'to', type: 'world' }),
    form('only secret'),
  ];
  const subcommands = [{ path: 'only secret', permission: { node: 'secret', default: 'op' } }];
  const { at, namesAt } = await treeOf([{ name: 'x', aliases: ['y'], syntax: { overloads, subcommands } }]);
  expect(namesAt('y')).toEqual(['to', 'to 1', 'to 2']);
  expect(namesAt('x').map((name) => at('x', name).flags.has_custom_suggestions)).toEqual([0, 1, 0]);
  expect([at('x', 'to 1').flags.has_command, namesAt('x', 'to 1')]).toEqual([1, ['a', 'b']]);
  expect(namesAt()).not.toContain('say');
});

test('more than a packet holds is cut down to free text', async () => {
  const choices = Array.from({ length: 1000 }, (_, index) => `${index}`.padEnd(64, '界'));
  const syntax = { overloads: [form('', { name: 'v', type: 'choice', choices })] };
  const aliasesOf = (name) => choices.slice(0, 64).map((word) => `${name}${word}`.slice(0, 64));
  const typed = Array.from({ length: 12 }, (_, index) => ({ name: `t${index}`, syntax }));
  const free = Array.from({ length: 90 }, (_, index) => ({
    name: `f${index}`,
    aliases: aliasesOf(`f${index}-`),
    execute: run,
  }));
  const { namesAt, size } = await treeOf([...typed, ...free]);
  expect(size).toBeLessThan(2 ** 21);
  expect([namesAt('t0').length, namesAt('t11')]).toEqual([1000, ['args']]);
});
