import { canReach } from '../building/body.ts';
import type { Player } from '../players/player.ts';
import type { World } from '../world/world.ts';
import { Gestures } from './gestures.ts';
import { Mirror } from './mirror.ts';
import type { Front, Stash } from './stash.ts';
import { Window } from './window.ts';

/** Window ids go round from 1 to this. */
const LAST_WINDOW_ID = 100;

/** How a window came to be opened. */
export interface Visit {
  readonly stash: Stash;
  /** The viewer's, at that time. */
  readonly world: World;
  /** Whether the viewer clicked the block, and so has to stay within its reach. */
  readonly isByHand: boolean;
}

/** Which window one online player has before them. */
export class Screen {
  readonly player: Player;
  readonly mirror: Mirror;
  window: Window;
  gestures: Gestures;
  /** Counts what opens or closes windows. A parked opening that finds it changed has been overtaken. */
  turns = 0;
  /** The `inventoryClose` events whose handlers are still at work. */
  readonly closings = new Set<Promise<unknown>>();
  readonly #own: Window;
  #visit: Visit | undefined;
  /** Where the own window was last put in order. A client that changes world closes it without a word. */
  #world: World;
  #lid: Disposable | undefined;
  #lastId = 0;
  /** The window that the client shows, which may be one that has been closed to make way for another. */
  #shownId: number | undefined;

  constructor(player: Player) {
    this.player = player;
    this.#world = player.world;
    this.#own = new Window(player.inventory);
    this.window = this.#own;
    this.gestures = new Gestures(this.#own);
    this.mirror = new Mirror(player, this.#own);
  }

  /** False once the window has to close. */
  get mayStay(): boolean {
    return this.#visit ? this.mayVisit(this.#visit) : this.player.world === this.#world;
  }

  mayVisit({ stash, world, isByHand }: Visit): boolean {
    const { player } = this;
    if (!player.isOnline || player.isDead || player.world !== world || !stash.isPresent()) return false;
    return !isByHand || !stash.site || stash.site.blocks.some(({ position }) => canReach(player, position));
  }

  /** The own window must be the current one. `lid` is disposed when this one is left. */
  enter(visit: Visit, lid: Disposable | undefined): void {
    const { layout, title } = visit.stash.front as Front;
    this.#lastId = (this.#lastId % LAST_WINDOW_ID) + 1;
    this.#shownId = this.#lastId;
    this.#visit = visit;
    this.#lid = lid;
    this.#turnTo(new Window(this.player.inventory, this.#lastId, visit.stash));
    this.player.session.send({ kind: 'windowOpened', windowId: this.#lastId, layout, title });
    this.mirror.showAll();
  }

  /** Goes back to the own window. The client goes on showing the other, until `dismiss` or `enter`. */
  leave(): void {
    this.#lid?.[Symbol.dispose]();
    this.#lid = undefined;
    this.#visit = undefined;
    this.#world = this.player.world;
    if (this.window === this.#own) this.gestures = new Gestures(this.#own);
    else this.#turnTo(this.#own);
  }

  /** Has the client close the window that was left. */
  dismiss(): void {
    if (this.#shownId !== undefined) this.player.session.send({ kind: 'windowClosed', windowId: this.#shownId });
    this.#shownId = undefined;
  }

  /** The client has closed that window by itself. */
  noteClosed(windowId: number): void {
    if (windowId === this.#shownId) this.#shownId = undefined;
  }

  #turnTo(window: Window): void {
    this.window = window;
    this.gestures = new Gestures(window);
    this.mirror.turnTo(window);
  }
}
