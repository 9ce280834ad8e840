import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseLegacy, parseText, toLegacy } from './index.ts';

test('a colour or a reset ends the decorations before it', () => {
  expect(parseLegacy('a§lb§C§oc§rd').extra).toEqual([
    { text: 'a' },
    { text: 'b', bold: true },
    { text: 'c', color: 'red', italic: true },
    { text: 'd' },
  ]);
});

test('§x and six digits make a hex colour', () => {
  expect(parseLegacy('§x§F§f§8§8§0§0hot')).toEqual({ text: 'hot', color: '#ff8800' });
  expect(toLegacy({ text: 'hot', color: '#ff8800' })).toBe('§x§f§f§8§8§0§0hot');
});

test('what is no code stays text', () => {
  expect(parseLegacy('&c §z <b> §')).toEqual({ text: '&c §z <b> §' });
});

test('one code makes the whole string legacy, its tags and backslashes literal', () => {
  expect(parseText('<b>a\\<§9b').extra).toEqual([{ text: '<b>a\\<' }, { text: 'b', color: 'blue' }]);
  expect(parseText('<b>§ 12')).toEqual({ text: '§ 12', bold: true });
});

test.each([
  ['plain', 'plain'],
  ['<red>a<b>b</b>c</red>d', '§ca§lb§cc§rd'],
  ['<b>a<!b>b', '§la§rb'],
  ['<b><red>a<blue>b', '§c§la§9§lb'],
  ['<click:run_command:/x><hover:show_text:y>a', 'a'],
  ["<yellow><lang:multiplayer.player.joined:'<b>Alex'>", '§e§lAlex§e joined the game'],
])('%s is written as %s', (source, legacy) => {
  expect(toLegacy(parseText(source))).toBe(legacy);
});

test('writing and reading back keeps each character in its style', async () => {
  const unit = fc.constantFrom(...[...'09afklmnor'].map((code) => `§${code}`), '§x§1§2§3§a§b§c', 'a', '<b>', '😀');
  const characters = (root) => (root.extra ?? [root]).flatMap((run) => [...run.text].map((text) => ({ ...run, text })));
  await fc.assert(
    fc.property(fc.string({ unit, maxLength: 30, size: 'max' }), (source) => {
      const parsed = parseLegacy(source);
      expect(characters(parseLegacy(toLegacy(parsed)))).toEqual(characters(parsed));
    }),
    { seed: 1, numRuns: 500 },
  );
});
