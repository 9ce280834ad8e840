import { expect, test } from 'vitest';
import { mergeMods } from './merge-mods.ts';

const at = (...xs) => xs.map((x) => ({ x, y: 0, z: 0 }));

test('the later mod wins, but no handler puts back a block that another has spared', () => {
  expect(mergeMods({ a: 1, b: 1 }, { a: 2 })).toEqual({ a: 2, b: 1 });
  expect(mergeMods({ blocks: at(1, 2) }, { blocks: at(2, 3) })).toEqual({ blocks: at(2) });
  expect(mergeMods({ blocks: at(1) }, {})).toEqual({ blocks: at(1) });
});

const bow = { type: 'bow', amount: 1 };
const named = (displayName) => ({ ...bow, meta: { displayName } });
const dirt = (amount) => ({ type: 'dirt', amount });

test.each([
  ['one takes and one adds', [dirt(5)], [bow, dirt(5), dirt(2)], [dirt(5), dirt(2)]],
  ['both take the same', [dirt(5)], [dirt(5)], [dirt(5)]],
  ['each takes a part', [bow, dirt(4)], [bow, dirt(3)], [bow, dirt(2)]],
  ['one alters what the other takes', [dirt(5)], [named('b'), dirt(5)], [dirt(5)]],
  ['both alter one item', [named('a'), dirt(5)], [named('b'), dirt(5)], [named('a'), dirt(5)]],
])('changes to drops add up where %s', (_, earlier, later, drops) => {
  expect(mergeMods({ drops: earlier }, { drops: later }, { drops: [bow, dirt(5)] })).toEqual({ drops });
});
