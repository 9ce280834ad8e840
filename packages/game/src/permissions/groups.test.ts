import { expect, test } from 'vitest';
import { Groups } from './groups.ts';

/** Each list is written as its nodes, and then `@` before each of its groups. */
function decide(node, groups, players = {}) {
  const read = (lists) =>
    new Map(
      Object.entries<string>(lists).map(([key, list]) => {
        const [nodes, ...parents] = list.split('@').map((part) => part.trim());
        return [key, { nodes: nodes.split(' '), groups: parents }];
      }),
    );
  return new Groups({ groups: read(groups), players: read(players) }).decide('uuid', 'Sam', node);
}

test.each([
  ['a.b.c', true],
  ['a.*', true],
  ['a.b a.b.c.* a.b.cd', undefined],
  ['* -a.b.*', false],
  ['-a.* a.b.*', true],
  ['a.b.c -a.b.*', true],
  ['a.b.c -a.b.c', false],
])('the list %j answers %s for a.b.c', (list, answer) => {
  expect(decide('a.b.c', { default: list })).toBe(answer);
});

test.each([
  ['the UUID comes before the name', {}, { uuid: 'n', sam: '-n' }],
  ["a player's wildcard comes before a group's node", { g: '-n' }, { sam: '* @g' }],
  ['the first group comes before the second', { g: 'n', h: '-n' }, { sam: '@g @h' }],
  ['a group comes before its parent', { g: 'n @h', h: '-n' }, { sam: '@h @g' }],
  ['a shared parent comes after both heirs', { g: '@p', h: 'n @p', p: '-n' }, { sam: '@g @h' }],
  ['a grandparent comes before the default group', { g: '@h', h: '@p', p: 'n', default: '-n' }, { sam: '@g' }],
  ['the default group is last even if listed first', { g: 'n', default: '-n' }, { sam: '@default @g' }],
  ['the default group inherits', { g: 'n', default: '@g' }, {}],
])('%s', (_, groups, players) => {
  expect(decide('n', groups, players)).toBe(true);
});
