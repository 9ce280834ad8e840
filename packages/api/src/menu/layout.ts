import type { MenuEntry, MenuOptions } from './types.ts';

const ROW = 9;
const arrow = (name: string) => ({ type: 'arrow', meta: { displayName: `<!italic>${name}` } });

export interface Page {
  readonly index: number;
  readonly count: number;
  readonly slots: readonly (MenuEntry | undefined)[];
}

export const sizeOf = ({ rows = 3 }: MenuOptions): number => rows * ROW;

/** The page that is nearest to the wanted one. */
export function layOut(menu: MenuOptions, entries: readonly MenuEntry[], wanted: number): Page {
  const size = sizeOf(menu);
  const slots = new Array<MenuEntry | undefined>(size).fill(undefined);
  for (const entry of entries) {
    const { slot } = entry;
    if (slot === undefined) continue;
    if (!(slot in slots)) throw new RangeError(`A menu entry's "slot" must be from 0 to ${size - 1}, not ${slot}.`);
    slots[slot] = entry;
  }
  const flowing = entries.filter(({ slot }) => slot === undefined);
  let free = [...slots.keys()].filter((slot) => !slots[slot]);
  let turners: number[] = [];
  if (flowing.length > free.length) {
    if (free.length < 3) throw new RangeError('A menu with pages needs 3 free slots: two to turn, and one to show.');
    const before = free.slice(0, -1);
    turners = [before.find((slot) => slot >= size - ROW) ?? before.at(-1), free.at(-1)] as number[];
    free = free.filter((slot) => !turners.includes(slot));
  }

  const count = turners.length > 0 ? Math.ceil(flowing.length / free.length) : 1;
  const index = Math.max(0, Math.min(count - 1, Math.trunc(wanted) || 0));
  for (const [place, slot] of free.entries()) slots[slot] = flowing[index * free.length + place];
  const [back = 0, on = 0] = turners;
  const { previous = arrow('Previous page'), next = arrow('Next page') } = menu;
  if (index > 0) slots[back] = { item: previous, onClick: ({ view }) => view.turnTo(index - 1) };
  if (index < count - 1) slots[on] = { item: next, onClick: ({ view }) => view.turnTo(index + 1) };
  return { index, count, slots };
}
