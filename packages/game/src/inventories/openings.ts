import type { Caller } from '@yeow/catalogue';
import { type Events, OVERTAKEN } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import type { Drops } from '../drops/index.ts';
import { toLegacy } from '../text/index.ts';
import type { Lids } from './lids.ts';
import type { Screen, Visit } from './screen.ts';
import type { Front, Stash } from './stash.ts';
import { describeTop } from './window.ts';

interface Parts {
  readonly events: Events;
  readonly drops: Drops;
  readonly lids: Lids;
}

/** Opens and closes windows, with their events. Each way out of a window puts the cursor and the grid back. */
export class Openings {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /**
   * True if the window opened. Plugins hear of the old one's closing first. The client is not told of that, which would
   * move its pointer.
   */
  open(screen: Screen, visit: Visit, cause?: Caller): Eventually<boolean> {
    if (!screen.mayVisit(visit)) return false;
    const { events, lids } = this.#parts;
    const { player } = screen;
    const { stash } = visit;
    const turn = ++screen.turns;
    const old = screen.window.stash;
    if (old || !screen.mayStay) this.#leave(screen);
    if (old) this.#raiseClose(screen, old, cause);
    const outcome = events.raise('inventoryOpen', {
      cause,
      fields: () => ({ ...player.asActor, ...describeTop(stash), title: toLegacy((stash.front as Front).title) }),
      settle: ({ cancelled }) => {
        if (screen.turns !== turn) return OVERTAKEN;
        if (cancelled || !screen.mayVisit(visit)) {
          screen.dismiss();
          return cancelled ? undefined : OVERTAKEN;
        }
        this.#leave(screen);
        screen.enter(visit, stash.site && player.canAct ? lids.lift(stash.site) : undefined);
        return undefined;
      },
    });
    return andThen(outcome, ({ cancelled }) => !cancelled);
  }

  close(screen: Screen, cause?: Caller): void {
    screen.turns++;
    const { stash } = screen.window;
    this.#leave(screen);
    screen.dismiss();
    if (stash) this.#raiseClose(screen, stash, cause);
  }

  /** An id other than the current one is that of a window which the server has closed or replaced meanwhile. */
  closeByClient(screen: Screen, windowId: number): void {
    const { id, stash } = screen.window;
    screen.noteClosed(windowId);
    if (windowId !== id) {
      screen.mirror.doubtAll();
      return;
    }
    this.#leave(screen);
    this.#raiseClose(screen, stash);
  }

  #leave(screen: Screen): void {
    const { player, mirror } = screen;
    screen.leave();
    player.inventory.preview.takeAll();
    for (const container of [player.inventory.cursor, player.inventory.grid]) {
      for (const stack of container.takeAll()) {
        this.#parts.drops.give(player, stack);
        mirror.doubtAll();
      }
    }
  }

  /** There is nothing to answer, so only the end of a quit waits: a handler may have items to hand back. */
  #raiseClose({ player, closings }: Screen, stash: Stash | undefined, cause?: Caller): void {
    const fields = () => ({ ...player.asActor, ...describeTop(stash) });
    const heard = this.#parts.events.raise('inventoryClose', {
      cause,
      fields,
      awaitsObservers: true,
      settle: () => undefined,
    });
    if (!(heard instanceof Promise)) return;
    closings.add(heard);
    heard.then(() => closings.delete(heard));
  }
}
