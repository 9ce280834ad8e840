import type { Verdict } from '@yeow/catalogue';
import { type Events, OVERTAKEN } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import type { Drops } from '../drops/index.ts';
import type { Items } from '../items/index.ts';
import { clickFields, fromMod, tell } from './click-event.ts';
import { planClick } from './click-rules.ts';
import { OWN_WINDOW, type WindowClick } from './controls.ts';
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

    // A spectator moves nothing, but may use the buttons of a menu.
    const mayClick = click.windowId === window.id && screen.mayStay && (player.canAct || window.stash?.menu);
    const gesture = mayClick ? screen.gestures.read(click, player.gameMode === 'creative') : undefined;
    const wasTrue = mirror.isTrue;
    const answer = (isAsGuessed: boolean): void => {
      // The off hand may be no part of the window, and a client's guess then leaves it out.
      if (click.mode === 'swap' && click.button === OFF_HAND_SLOT && !isAsGuessed) {
        mirror.doubt(slotOf(player.inventory, OFF_HAND_SLOT));
      }
      if (click.windowId === OWN_WINDOW && screen.window.stash) mirror.doubtOwn();
      if (!gesture || screen.window !== window) mirror.doubtAll();
      else if (click.guess) mirror.noteGuess(click.guess, wasTrue && isAsGuessed);
      // A client leaves the result of its grid to the server, and may wait for it.
      if (!window.stash && window.top[click.slot]) mirror.doubt(window.top[0] as Slot);
    };
    if (!gesture || gesture === 'dragging') return answer(gesture !== undefined);
    return this.#holds.during(window.containers, andThen(this.#raise(screen, gesture), answer));
  }

  /** True if the click did just what the rules say. */
  #raise(screen: Screen, gesture: Gesture): Eventually<boolean> {
    const { events, items, drops } = this.#parts;
    const { player, window } = screen;
    const { world, gameMode } = player;
    const isInPlace = (): boolean => {
      const isAsBefore = player.isOnline && !player.isDead && player.world === world && player.gameMode === gameMode;
      return isAsBefore && screen.window === window && screen.mayStay;
    };
    const apply = (plan: Plan): true => {
      window.stash?.menu?.noteClick(player, plan);
      plan.apply();
      return true;
    };
    const subject = subjectOf(window, gesture);
    let isUntouched = remember(subject);
    let throwing: Plan | undefined;
    const outcome = events.raise('inventoryClick', {
      fields: () => clickFields(items, player, window.stash, tell(window, gesture)),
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
function subjectOf({ slots, cursor, inventory }: Window, gesture: Gesture): Slot[] {
  if (gesture.at === undefined) return [cursor];
  if (gesture.mode === 'drag') return [cursor, ...gesture.slots];
  const clicked = slots[gesture.at] as Slot;
  return gesture.mode === 'swap' ? [cursor, clicked, slotOf(inventory, gesture.ownSlot)] : [cursor, clicked];
}

/** A click on a locked menu's own slots counts even if it changes none of them, as a middle click does. */
function breaksLock({ stash, top }: Window, { at }: Gesture, { changes }: Plan): boolean {
  if (!stash?.menu?.isLocked) return false;
  return (at !== undefined && at < top.length) || top.some((slot) => changes.has(slot));
}
