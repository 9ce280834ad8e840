import { expect, test } from 'vitest';
import { startGame } from '../game.testkit.ts';

test.each([
  ['minecraft:stone', true, false, 0],
  ['CAVE_AIR', false, true, 0],
  ['water', false, false, 0],
  ['diamond sword', false, false, 1561],
])('%s: solid %s, air %s, durability %i', async (type, ...expected) => {
  const { task } = await startGame();
  expect(['isSolid', 'isAir', 'getMaxDurability'].map((name) => task(`material.${name}`, { type }))).toEqual(expected);
});

test.each(['cheese', 'other:stone', 'constructor', ''])('%j is no material', async (type) => {
  const { task } = await startGame();
  expect(() => task('material.isSolid', { type })).toThrow(`Unknown material: ${type}`);
});

test('the list of materials is the blocks and the items, each once', async () => {
  const { task } = await startGame();
  const materials = task('server.getMaterials');
  const keysWith = (flag) => materials.filter((material) => material[flag]).map(({ key }) => key);
  expect(keysWith('isBlock')).toEqual(task('server.getBlocks'));
  expect(keysWith('isItem').sort()).toEqual(task('server.getItems').sort());
  expect(materials).toContainEqual({ key: 'minecraft:water', isBlock: true, isItem: false });
  expect(materials).toContainEqual({ key: 'minecraft:stone', isBlock: true, isItem: true });
});

test("each item's place in the list is its id", async () => {
  const { game } = await startGame();
  expect(game.materials.items.filter(({ id }, index) => id !== index)).toEqual([]);
});
