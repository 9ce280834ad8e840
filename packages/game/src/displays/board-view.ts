import type { Caller } from '@yeow/catalogue';
import { pluginOf } from '../data/parts.ts';
import type { Session } from '../players/session.ts';
import type { Board } from './board.ts';
import { hiding, showing } from './board-updates.ts';
import type { DisplaySlot } from './rows.ts';
import { SIDEBAR_OBJECTIVE, type Sidebar, tellSidebar } from './sidebar.ts';
import type { BoardUpdate } from './updates.ts';

/** A client shows the slot of its team's colour, if that is filled, in place of the plain one. */
const isSidebarSlot = (slot: DisplaySlot): boolean => slot.startsWith('SIDEBAR');

/** What one player should see of boards and sidebars, and what their client has. */
export class BoardView {
  /** Undefined for the main board. */
  chosen: Board | undefined;
  readonly #session: Session;
  /** By plugin, in the order that they were begun. The last is shown. */
  readonly #sidebars = new Map<string, Sidebar & { readonly owner: Caller }>();
  #board: Board | undefined;
  #sidebar: Sidebar | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  /** The one that the client has. */
  get board(): Board | undefined {
    return this.#board;
  }

  setSidebar(owner: Caller, title: string, lines: readonly string[]): void {
    this.#sidebars.set(pluginOf(owner), { owner, title, lines });
  }

  clearSidebar(owner: Caller): void {
    this.#sidebars.delete(pluginOf(owner));
  }

  /** Passes on an update of the board, unless it is for a slot that the player's own sidebar has taken. */
  tell(update: BoardUpdate): void {
    if (update.kind !== 'slot' || !this.#sidebar || !isSidebarSlot(update.slot)) this.#session.send(update);
  }

  /** To be called once the client has been told the changes of its board. */
  flush(main: Board): void {
    if (this.chosen?.isDeleted || this.chosen?.owner.isGone) this.chosen = undefined;
    const board = this.chosen ?? main;
    if (board !== this.#board) {
      if (this.#board) for (const update of hiding(this.#board)) this.tell(update);
      for (const update of showing(board)) this.tell(update);
      this.#board = board;
    }
    this.#flushSidebar(board);
  }

  #flushSidebar(board: Board): void {
    let sidebar: Sidebar | undefined;
    for (const [plugin, candidate] of this.#sidebars) {
      if (candidate.owner.isGone) this.#sidebars.delete(plugin);
      else sidebar = candidate;
    }
    const told = this.#sidebar;
    if (sidebar === told) return;
    this.#sidebar = sidebar;
    const session = this.#session;
    if (sidebar) tellSidebar(session, told, sidebar);
    else session.send({ kind: 'objectiveGone', name: SIDEBAR_OBJECTIVE });
    if (sidebar && told) return;

    for (const [slot, objective] of board.slots.rows) {
      if (isSidebarSlot(slot)) session.send({ kind: 'slot', slot, objective: sidebar ? undefined : objective });
    }
    if (sidebar) session.send({ kind: 'slot', slot: 'SIDEBAR', objective: SIDEBAR_OBJECTIVE });
  }
}
