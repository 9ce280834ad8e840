import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../folder/folder.testkit.ts';
import { readGroups } from './permissions-file.ts';

const read = async (text) => readGroups(await folderWith({ 'permissions.yml': text }));

test('the file that is written grants nothing, until its examples are uncommented', async () => {
  const dir = await folderWith();
  expect(await readGroups(dir)).toEqual({
    groups: new Map([['default', { groups: [], nodes: [] }]]),
    players: new Map(),
  });
  const text = await readFile(join(dir, 'permissions.yml'), 'utf8');
  const { groups, players } = await read(text.replace(/^ {2}# (?!Everyone)/gm, '  '));
  expect(groups.get('builder').nodes).toEqual(['minecraft.command.gamemode', 'homes.*', '-homes.admin']);
  expect(players.get('steve')).toEqual({ groups: ['builder'], nodes: ['minecraft.command.tp'] });
});

test.each(['', '# nothing\n', '{}\n', '---\n', 'groups:\nplayers: null'])('%j has no groups', async (text) => {
  expect(await read(text)).toEqual({ groups: new Map(), players: new Map() });
});

test('letter case, line ends, lone values and the spelling of a UUID make no difference', async () => {
  const text =
    '\uFEFFGroups:\r\n  VIP: {Permissions: "*"}\r\n\r\nplayers:\r\n  AAAAAAAA000040008000000000000001:\r\n    groups: vip\r\n  007:';
  expect(await read(text)).toEqual({
    groups: new Map([['vip', { groups: [], nodes: ['*'] }]]),
    players: new Map([
      ['aaaaaaaa-0000-4000-8000-000000000001', { groups: ['vip'], nodes: [] }],
      ['007', { groups: [], nodes: [] }],
    ]),
  });
});

const withNode = (node) => `groups:\n  a:\n    permissions:\n      - ${node}`;

test.each([
  ['server.basics:\n  default: true\n  children:\n    a.b: true', /:1: "server.basics" is declared in Bukkit's format/],
  ['version: 2', /:1: this version of Yeow reads only/],
  ['group:\n  default:', /:1: "group" is not one of the keys here/],
  ['groups:\n  a:\n  A:', /:3: "a" is given twice/],
  ['groups:\n  a: {inherits: b}\n  b: {inherits: [a]}', /:2: groups inherit in a circle \(a, b, a\)/],
  ['players:\n  Sam:\n    groups: [vpi]', /:3: there is no group "vpi"/],
  ['players:\n  two words:', /:2: "two words" is neither/],
  [withNode('*'), /:4: .*needs quotes/],
  [withNode('!a.b'), /:4: .*needs quotes/],
  [withNode('"!a.b"'), /:4: "!a.b" is not a node/],
  [withNode('a.*.b'), /:4: "a.\*.b" is not a node/],
  [withNode('a.b: false'), /:4: expected one value/],
])('%j is refused by its line', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});
