import type { Advancement } from './advancement.ts';

/** An advancement that is not done shows if one of this many ancestors is. */
const SIGHT = 2;

/** An advancement at its place in a tab, in columns and rows. */
export interface Branch {
  readonly advancement: Advancement;
  readonly children: readonly Branch[];
  readonly x: number;
  readonly y: number;
}

/**
 * Each generation has a column and each leaf a row, and a parent stands midway between its children. One without a
 * display takes no room. One that descends from no root is in no tree.
 */
export function growTrees(all: readonly Advancement[]): Branch[] {
  const sorted = all.toSorted((a, b) => (a.key < b.key ? -1 : 1));
  const childrenOf = Map.groupBy(sorted, ({ parent }) => parent);
  return (childrenOf.get(undefined) ?? []).map((root) => {
    let rows = 0;
    const grow = (advancement: Advancement, x: number): Branch => {
      const top = rows;
      const column = advancement.display ? x + 1 : x;
      const children = (childrenOf.get(advancement.key) ?? []).map((child) => grow(child, column));
      if (advancement.display && rows === top) rows++;
      return { advancement, children, x, y: (top + Math.max(top, rows - 1)) / 2 };
    };
    return grow(root, 0);
  });
}

/**
 * What a player sees, parents first. As in vanilla: all that is done with its ancestors, and what follows closely on
 * something done, unless it is hidden or has no display, or comes after such a one.
 */
export function visibleIn(trees: readonly Branch[], isDone: (advancement: Advancement) => boolean): Branch[] {
  const found: Branch[] = [];
  const visit = (branch: Branch, parentsDistance: number): boolean => {
    const { display } = branch.advancement;
    const done = isDone(branch.advancement);
    const distance = !display ? Infinity : done ? 0 : display.isHidden ? Infinity : parentsDistance + 1;
    let leadsToDone = done;
    for (const child of branch.children.toReversed()) leadsToDone = visit(child, distance) || leadsToDone;
    if (leadsToDone || distance <= SIGHT) found.push(branch);
    return leadsToDone;
  };
  for (const tree of trees.toReversed()) visit(tree, Infinity);
  return found.reverse();
}
