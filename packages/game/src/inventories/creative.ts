import { type Events, OVERTAKEN } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import type { Drops } from '../drops/index.ts';
import { type Components, type ItemStack, type Items, stackSizeOf } from '../items/index.ts';
import type { Materials } from '../materials/materials.ts';
import type { Player } from '../players/player.ts';
import { clickFields, fromMod } from './click-event.ts';
import { OUTSIDE } from './controls.ts';
import type { Screen } from './screen.ts';
import { isSameStack, type Slot, slotsOf } from './slot.ts';

/** Throws cost nothing here, so as in vanilla a player has so many at once, and then one a second. */
const THROWS_AT_ONCE = 74;
const MS_PER_THROW = 1000;

interface Parts {
  readonly materials: Materials;
  readonly events: Events;
  readonly items: Items;
  readonly drops: Drops;
  now(): number;
}

/** The creative inventory, where the client says what each of its slots holds. */
export class Creative {
  readonly #parts: Parts;
  /** When each player will have all their throws back. */
  readonly #restedAtMs = new WeakMap<Player, number>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  conjure(screen: Screen, at: number, itemId: number, count: number, components?: Components): Eventually<unknown> {
    const { player, mirror } = screen;
    const slot = slotsOf(player.inventory)[at];
    const type = this.#parts.materials.items[itemId];
    const stack = type && type.name !== 'air' && count > 0 ? { type, count, components } : undefined;
    const isPossible = stack ? count <= stackSizeOf(stack) : count === 0;
    if (!isPossible || !player.canAct || player.gameMode !== 'creative' || (!slot && at !== OUTSIDE)) {
      if (slot) mirror.doubt(slot);
      return mirror.showAll();
    }
    if (slot) return isSameStack(slot.stack, stack) ? mirror.noteOwnSlot(slot) : this.#set(screen, slot, stack);
    return stack && this.#mayThrow(player) && this.#throw(player, stack);
  }

  #set({ player, mirror }: Screen, slot: Slot, asked: ItemStack | undefined): Eventually<unknown> {
    const outcome = this.#raise(player, slot, asked, (stack) => slot.set(stack));
    // An answer to what was granted would undo the client's later changes, until they were answered too.
    return andThen(outcome, () => (isSameStack(slot.stack, asked) ? mirror.noteOwnSlot(slot) : mirror.doubt(slot)));
  }

  #throw(player: Player, asked: ItemStack): Eventually<unknown> {
    let granted: ItemStack | undefined;
    const outcome = this.#raise(player, undefined, asked, (stack) => {
      granted = stack;
    });
    const take = (): boolean => player.gameMode === 'creative';
    return andThen(outcome, () => granted && this.#parts.drops.throwFrom(player, granted, take));
  }

  #raise(
    player: Player,
    slot: Slot | undefined,
    cursor: ItemStack | undefined,
    grant: (stack: ItemStack | undefined) => void,
  ): Eventually<unknown> {
    const { events, items } = this.#parts;
    const { world } = player;
    const clicked = slot?.stack;
    const click = { action: 'CREATIVE', slot: slot?.index ?? OUTSIDE, isTop: false, hotbarKey: -1 } as const;
    return events.raise('inventoryClick', {
      fields: () => clickFields(items, player, undefined, { ...click, clicked, cursor }),
      settle: ({ cancelled, mods }) => {
        const isAsBefore = player.canAct && player.world === world && player.gameMode === 'creative';
        if (!isAsBefore || !isSameStack(slot?.stack, clicked)) return OVERTAKEN;
        if (mods.clickedItem) slot?.set(fromMod(items, mods.clickedItem));
        if (!cancelled) grant(mods.cursorItem ? fromMod(items, mods.cursorItem) : cursor);
        return undefined;
      },
    });
  }

  #mayThrow(player: Player): boolean {
    const nowMs = this.#parts.now();
    const restedAtMs = Math.max(nowMs, this.#restedAtMs.get(player) ?? nowMs) + MS_PER_THROW;
    if (restedAtMs - nowMs > THROWS_AT_ONCE * MS_PER_THROW) return false;
    this.#restedAtMs.set(player, restedAtMs);
    return true;
  }
}
