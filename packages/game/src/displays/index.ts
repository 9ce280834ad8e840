import type { GameTasks } from '@yeow/catalogue';
import type { Features } from '../game.ts';
import type { Actor } from '../players/actor.ts';
import type { Player } from '../players/player.ts';

export type DisplayUpdate = never;

export type DisplayControls = object;

/** What players are shown beside the world: boss bars, scoreboards, titles and resource packs. */
export class Displays {
  constructor(_parts: object) {}

  /** Before anybody joins. */
  async load(): Promise<void> {}

  entered(_player: Player): void {}

  left(_player: Player): void {}

  flush(): void {}

  /** Hands the database what should last. Called before each save. */
  save(): void {}

  controlsOf(_actor: Actor): DisplayControls {
    return {};
  }
}

export const displayTasks = (_parts: Features) => ({}) satisfies Partial<GameTasks>;
