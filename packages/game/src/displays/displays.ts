import type { Events } from '../actions/events.ts';
import type { Actor } from '../players/actor.ts';
import type { Player } from '../players/player.ts';
import { type PackStatus, ResourcePacks } from './resource-packs.ts';

export interface DisplayControls {
  /** A report on a pack that was not offered is ignored. */
  reportOnPack(id: string, status: PackStatus): void;
}

interface Parts {
  readonly events: Events;
}

/** What players are shown beside the world: boss bars, scoreboards, titles and resource packs. */
export class Displays {
  readonly packs: ResourcePacks;

  constructor(parts: Parts) {
    this.packs = new ResourcePacks(parts.events);
  }

  /** Before anybody joins. */
  async load(): Promise<void> {}

  entered(_player: Player): void {}

  left(_player: Player): void {}

  flush(): void {}

  /** Hands the database what should last. Called before each save. */
  save(): void {}

  controlsOf(actor: Actor): DisplayControls {
    return { reportOnPack: (id, status) => this.packs.report(actor, id, status) };
  }
}
