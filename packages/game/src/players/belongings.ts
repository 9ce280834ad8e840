import type { PlayerState, SavedStack } from '@yeow/storage';
import type { Container } from '../inventories/container.ts';
import type { Inventory } from '../inventories/inventory.ts';
import type { Items } from '../items/index.ts';

type Belongings = Pick<PlayerState, 'inventory' | 'cursor' | 'grid' | 'enderChest' | 'setAside'>;

export function pack(inventory: Inventory, items: Items): Belongings {
  const saved = ({ slots }: Container): SavedStack[] =>
    slots.flatMap((stack, slot) => (stack ? [{ slot, ...items.toSaved(stack) }] : []));
  const { cursor, grid, enderChest } = inventory;
  return { inventory: saved(inventory), cursor: saved(cursor), grid: saved(grid), enderChest: saved(enderChest) };
}

/** Puts each stack back where it was, and gives those that this version cannot read, which must be saved again. */
export function unpack(saved: Belongings, inventory: Inventory, items: Items): SavedStack[] {
  const setAside: SavedStack[] = [];
  const fill = (container: Container, stacks: readonly SavedStack[] = []): void => {
    for (const entry of stacks) {
      const stack = items.fromSaved(entry);
      if (stack) container.set(entry.slot, stack);
      else setAside.push(entry);
    }
  };
  fill(inventory, saved.inventory);
  fill(inventory.cursor, saved.cursor);
  fill(inventory.grid, saved.grid);
  fill(inventory.enderChest, saved.enderChest);
  for (const entry of saved.setAside ?? []) {
    const stack = items.fromSaved(entry);
    const count = stack ? inventory.add(stack) : entry.count;
    if (count > 0) setAside.push({ ...entry, count });
  }
  return setAside;
}
