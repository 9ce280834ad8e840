import {
  any,
  click,
  flag,
  nth,
  OUTSIDE,
  oneOf,
  type Steps,
  shut,
  upTo,
  useOn,
  walkTo,
  windowKind,
} from './moves.testkit.ts';
import { HOME, TABLE } from './site.testkit.ts';

export const CRAFTING_STEPS: Steps = {
  toBench: [
    2,
    { isTable: flag },
    (scene, who, { isTable }) =>
      scene.unhindered(() => {
        shut(who);
        walkTo(who, HOME);
        if (isTable) useOn(who, TABLE);
      }),
  ],
  /** Clears the grid, and lays a stack in one slot or spreads it over all. */
  layOut: [
    2,
    {
      type: oneOf('iron_ingot', 'iron_ingot', 'iron_block', 'honey_bottle', 'honey_bottle'),
      isSpread: oneOf(false, false, true),
      index: any,
    },
    (scene, who, { type, isSpread, index }) =>
      scene.unhindered(() => {
        const grid = who.windowId === 0 ? [1, 2, 3, 4] : [1, 2, 3, 4, 5, 6, 7, 8, 9];
        const from = who.shown.findLastIndex((stack) => stack?.type.name === type);
        for (const slot of grid) if (slot !== from && who.shown[slot]) click(who, 'quickMove', slot, 0);
        click(who, 'pickUp', from, 0);
        click(who, 'drag', OUTSIDE, 0);
        for (const slot of isSpread ? grid : [nth(grid, index)]) click(who, 'drag', slot, 1);
        click(who, 'drag', OUTSIDE, 2);
        click(who, 'pickUp', from, 0);
      }),
  ],
  pickRecipe: [
    1,
    {
      key: oneOf('iron_nugget', 'iron_block', 'iron_ingot_from_nuggets', 'honey_block', 'honey_bottle'),
      isForAll: flag,
    },
    async (scene, who, { key, isForAll }) => {
      who.does.openRecipeBook();
      if (who.book.size === 0) await scene.tick(10);
      const { grid } = who.player.inventory;
      const before = grid.revision;
      who.does.pickRecipe(who.windowId, who.book.get(`minecraft:${key}`), isForAll);
      if (grid.revision !== before) scene.reach('filled from the book');
    },
  ],
  craft: [
    2,
    { mode: oneOf('pickUp', 'quickMove', 'swap', 'throw'), key: upTo(8) },
    (scene, who, { mode, key }) => {
      const { grid, preview } = who.player.inventory;
      const [before, made, kind] = [grid.revision, preview.slots[0], windowKind(scene, who)];
      const empty = who.own.slice(0, 9).indexOf(undefined);
      click(who, mode, 0, mode !== 'swap' ? key % 2 : empty < 0 ? key : empty);
      if (made && scene.pending.at(-1)?.type === 'inventoryClick') scene.reach('a craft with its verdict out');
      if (!made || grid.revision === before) return;
      for (const state of [`by ${mode}`, `in ${kind}`, made.type.name]) scene.reach(`crafted ${state}`);
    },
  ],
};
