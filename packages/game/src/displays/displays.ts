import type { Log } from '@yeow/catalogue';
import type { Database } from '@yeow/storage';
import type { Events } from '../actions/events.ts';
import type { Actor } from '../players/actor.ts';
import type { Player } from '../players/player.ts';
import { BoardStore } from './board-store.ts';
import { Boards } from './boards.ts';
import { BossBars } from './boss-bars.ts';
import { Criteria } from './criteria.ts';
import { type PackStatus, ResourcePacks } from './resource-packs.ts';

export interface DisplayControls {
  /** A report on a pack that was not offered is ignored. */
  reportOnPack(id: string, status: PackStatus): void;
}

interface Parts {
  readonly events: Events;
  readonly database: Database;
  readonly log: Log;
}

/** What players are shown beside the world: boss bars, scoreboards and resource packs. */
export class Displays {
  readonly bars = new BossBars();
  readonly boards = new Boards((_, table, change) => this.#store.note(table, change));
  readonly criteria = new Criteria(this.boards);
  readonly packs: ResourcePacks;
  readonly #store: BoardStore;

  constructor({ events, database, log }: Parts) {
    this.packs = new ResourcePacks(events);
    this.#store = new BoardStore(database, log);
  }

  /** Before anybody joins. */
  load(): Promise<void> {
    return this.#store.load(this.boards.main);
  }

  entered(player: Player): void {
    this.boards.entered(player);
    this.criteria.entered(player);
  }

  left(player: Player): void {
    this.bars.left(player);
    this.boards.left(player);
    this.criteria.left(player);
  }

  flush(): void {
    this.bars.flush();
    this.criteria.flush();
    this.boards.flush();
  }

  /** Hands the database what should last. Called before each save. */
  save(): void {
    this.criteria.flush();
    this.#store.save();
  }

  controlsOf(actor: Actor): DisplayControls {
    return { reportOnPack: (id, status) => this.packs.report(actor, id, status) };
  }
}
