import type { Verdict } from '@yeow/catalogue';
import { type Events, OVERTAKEN } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import type { GridRecipe, Recipes } from '../crafting/index.ts';
import type { Drops } from '../drops/index.ts';
import type { Items } from '../items/index.ts';
import type { Rations } from '../players/rations.ts';
import { clickFields, craftOf, fromMod, tell } from './click-event.ts';
import { planClick } from './click-rules.ts';
import { OWN_WINDOW, RESULT, type WindowClick } from './controls.ts';
import type { Gesture } from './gestures.ts';
import { Holds } from './holds.ts';
import { OFF_HAND_SLOT } from './inventory.ts';
import type { Plan } from './plan.ts';
import type { Screen } from './screen.ts';
import { remember, type Slot, slotOf } from './slot.ts';
import type { Window } from './window.ts';

interface Parts {
  readonly events: Events;
  readonly items: Items;
  readonly drops: Drops;
  readonly recipes: Recipes;
  readonly rations: Rations;
}

/** Takes players' clicks from the event to the slots. */
export class Clicks {
  readonly #parts: Parts;
  readonly #holds = new Holds();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  click(screen: Screen, click: WindowClick): Eventually<unknown> {
    const { player, window, mirror } = screen;
    const hold = this.#holds.on(window.containers);
    if (hold) return hold.then(() => this.click(screen, click));

    const isOnResult = window.grid !== undefined && click.slot === RESULT;
    const isTooMany = isOnResult && !this.#parts.rations.take(player, 'craft');
    // A spectator moves nothing, but may use the buttons of a menu.
    const mayClick = click.windowId === window.id && screen.mayStay && (player.canAct || window.stash?.menu);
    const gesture = mayClick && !isTooMany ? screen.gestures.read(click, player.gameMode === 'creative') : undefined;
    const wasTrue = mirror.isTrue;
    const answer = (isAsGuessed: boolean): void => {
      if (isOnResult) window.grid?.doubt();
      // The off hand may be no part of the window, and a client's guess then leaves it out.
      if (click.mode === 'swap' && click.button === OFF_HAND_SLOT && !isAsGuessed) {
        mirror.doubt(slotOf(player.inventory, OFF_HAND_SLOT));
      }
      if (click.windowId === OWN_WINDOW && screen.window.stash) mirror.doubtOwn();
      if (!gesture || screen.window !== window) mirror.doubtAll();
      else if (click.guess) mirror.noteGuess(click.guess, wasTrue && isAsGuessed);
      // A client leaves the result of its grid to the server, and may wait for it.
      if (window.grid && window.top[click.slot]) mirror.doubt(window.grid.result);
    };
    if (!gesture || gesture === 'dragging') return answer(gesture !== undefined);
    return this.#holds.during(window.containers, andThen(this.#raise(screen, gesture), answer));
  }

  /** Fills the grid for an entry of the recipe book. True if nothing stood in the way, though items may have lacked. */
  fill(screen: Screen, recipe: GridRecipe, isForAll: boolean): Eventually<boolean> {
    const { player, window } = screen;
    if (!player.canAct || !window.grid?.fits(recipe) || !this.#parts.rations.take(player, 'craft')) return false;
    return this.#raise(screen, { mode: 'recipe', at: 1, recipe, isForAll });
  }

  /** True if the click did just what the rules say. */
  #raise(screen: Screen, gesture: Gesture): Eventually<boolean> {
    const { events, items, drops, recipes } = this.#parts;
    const { player, window } = screen;
    const { world, gameMode } = player;
    // Otherwise the result waits for the flush, so that a flood of clicks is not one of searches for a recipe.
    const grid = gesture.at === RESULT ? window.grid : undefined;
    grid?.refresh(recipes);
    const isInPlace = (): boolean => {
      const isAsBefore = player.isOnline && !player.isDead && player.world === world && player.gameMode === gameMode;
      if (!isAsBefore || screen.window !== window || !screen.mayStay) return false;
      // A recipe may have gone meanwhile, which then shows as a change of the result.
      grid?.refresh(recipes);
      return true;
    };
    const apply = (plan: Plan): true => {
      window.stash?.menu?.noteClick(player, plan);
      window.stash?.panel?.noteClick(player, plan);
      plan.apply();
      for (const stack of plan.handedBack) drops.give(player, stack);
      return true;
    };
    const subject = subjectOf(window, gesture);
    let isUntouched = remember(subject);
    let throwing: Plan | undefined;
    const outcome = events.raise('inventoryClick', {
      fields: () => {
        const craft = craftOf(items, window, gesture);
        return { ...clickFields(items, player, window.stash, tell(window, gesture)), ...(craft && { craft }) };
      },
      settle: ({ cancelled, mods }) => {
        if (!isInPlace() || !isUntouched()) return OVERTAKEN;
        this.#modify(window, gesture, mods);
        if (cancelled) return undefined;
        const plan = planClick(window, gesture, gameMode === 'creative');
        if (!player.canAct || breaksLock(window, gesture, plan)) return { cancelled: true, mods };
        if (!plan.thrown) return void apply(plan);
        throwing = plan;
        isUntouched = remember(subject);
        return undefined;
      },
    });
    return andThen(outcome, ({ cancelled, mods }) => {
      const plan = throwing;
      const isPlain = !cancelled && !mods.clickedItem && !mods.cursorItem;
      if (!plan?.thrown) return isPlain;
      const take = (): boolean => isInPlace() && isUntouched() && apply(plan);
      return andThen(drops.throwFrom(player, plan.thrown, take), (wasThrown) => wasThrown && isPlain);
    });
  }

  #modify(window: Window, { at }: Gesture, { clickedItem, cursorItem }: Verdict<'inventoryClick'>['mods']): void {
    const slot = at === undefined ? undefined : window.slots[at];
    if (clickedItem && slot?.isReal) slot.set(fromMod(this.#parts.items, clickedItem));
    if (cursorItem) window.cursor.set(fromMod(this.#parts.items, cursorItem));
  }
}

/** The slots that a verdict is about. Where their items then go is worked out after it. */
function subjectOf({ slots, cursor, inventory, grid }: Window, gesture: Gesture): Slot[] {
  if (gesture.at === undefined) return [cursor];
  if (gesture.mode === 'drag') return [cursor, ...gesture.slots];
  const clicked = slots[gesture.at] as Slot;
  const subject = clicked === grid?.result ? [cursor, clicked, ...grid.slots] : [cursor, clicked];
  return gesture.mode === 'swap' ? [...subject, slotOf(inventory, gesture.ownSlot)] : subject;
}

/** A click on a locked menu's own slots counts even if it changes none of them, as a middle click does. */
function breaksLock({ stash, top }: Window, { at }: Gesture, { changes }: Plan): boolean {
  if (!stash?.menu?.isLocked) return false;
  return (at !== undefined && at < top.length) || top.some((slot) => changes.has(slot));
}
