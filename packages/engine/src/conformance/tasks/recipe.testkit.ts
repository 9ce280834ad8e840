import { expect } from 'vitest';
import { item, SPOT } from '../scene.testkit.ts';
import type { TaskCases } from '../task-driver.testkit.ts';

const result = item('2 nether_star');
const GRID = { result: 0, first: 1, hotbar: 36 };

export default {
  async 'recipe.add recipe.remove recipe.getForItem'({ task, give, put, until, alex }) {
    /** What the player's own grid offers for one dirt, which is then taken out again. */
    function offered() {
      for (const slot of [GRID.hotbar, GRID.first]) alex.press(slot);
      const offer = alex.slots()[GRID.result];
      for (const slot of [GRID.first, GRID.hotbar]) alex.press(slot);
      return offer;
    }
    give(alex, '1 dirt');
    const shaped = { type: 'shaped', key: 'star', result, shape: ['D'], ingredients: { D: 'dirt' } };
    expect([task('recipe.add', shaped), task('recipe.add', { ...shaped, type: 'anvil' })]).toEqual([true, false]);
    expect([task('recipe.getForItem', { item: result }), offered()]).toEqual([['yeow:star'], '2 nether_star']);
    task('recipe.remove', { key: 'star' });
    expect([task('recipe.getForItem', { item: result }), offered()]).toEqual([[], undefined]);

    task('recipe.add', { type: 'shapeless', key: 'loose', result: item('1 egg'), ingredients: [item('1 dirt')] });
    expect(offered()).toBe('1 egg');

    const furnace = { world: 'world', ...SPOT };
    const cooked = () => task('inventory.getItem', { ...furnace, slot: 2 });
    task('recipe.add', { type: 'furnace', key: 'baked', result, input: 'dirt', cookingTime: 3 });
    put('furnace');
    task('inventory.setContents', { ...furnace, items: [item('1 dirt'), item('1 coal')] });
    await until(cooked, 10);
    expect(cooked()).toEqual(result);
  },
} satisfies TaskCases;
