import type { Eventually } from '../actions/eventually.ts';
import type { Windows } from '../inventories/index.ts';
import type { Player } from '../players/player.ts';
import { isForGrid } from './recipe.ts';
import type { Recipes } from './recipes.ts';
import type { BookEntry } from './updates.ts';

const ENTRIES_PER_UPDATE = 64;
const MAX_UPDATES_PER_TICK = 2;

interface Reader {
  /** The edition that the client has, or is being sent. An entry's id is its index. */
  entries: readonly BookEntry[];
  sent: number;
}

interface Parts {
  readonly recipes: Recipes;
  readonly windows: Windows;
}

/** Lists every recipe of the grids. That is a lot to send, so a player gets it when they first open their book. */
export class RecipeBook {
  readonly #parts: Parts;
  readonly #readers = new Map<Player, Reader>();
  #edition: readonly BookEntry[] | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  open(player: Player): void {
    if (player.isOnline && !this.#readers.has(player)) this.#readers.set(player, { entries: [], sent: 0 });
  }

  forget(player: Player): void {
    this.#readers.delete(player);
  }

  /** The recipes have changed. */
  revise(): void {
    this.#edition = undefined;
  }

  pick(player: Player, windowId: number, id: number, isForAll: boolean): Eventually<unknown> {
    const { recipes, windows } = this.#parts;
    const recipe = this.#readers.get(player)?.entries[id]?.recipe;
    return recipe && recipes.find(recipe.key) === recipe && windows.fillGrid(player, windowId, recipe, isForAll);
  }

  flush(): void {
    let left = MAX_UPDATES_PER_TICK;
    for (const [player, reader] of this.#readers) {
      this.#edition ??= editionOf(this.#parts.recipes);
      if (player.session.congested) continue;
      if (reader.sent >= reader.entries.length) {
        if (reader.entries === this.#edition) continue;
        Object.assign(reader, { entries: this.#edition, sent: 0 });
      }
      const entries = reader.entries.slice(reader.sent, reader.sent + ENTRIES_PER_UPDATE);
      player.session.send({ kind: 'recipesListed', entries, isFirst: reader.sent === 0 });
      reader.sent += entries.length;
      if (--left === 0) return;
    }
  }
}

function editionOf(recipes: Recipes): BookEntry[] {
  const groupIds = new Map<string | undefined, number>();
  return recipes.all.filter(isForGrid).map((recipe, id) => {
    if (recipe.group && !groupIds.has(recipe.group)) groupIds.set(recipe.group, groupIds.size);
    return { id, recipe, groupId: groupIds.get(recipe.group) };
  });
}
