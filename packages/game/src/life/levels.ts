import type { Caller } from '@yeow/catalogue';
import type { Events } from '../actions/events.ts';
import type { Player } from '../players/player.ts';
import type { PlayerRecords } from '../players/records.ts';
import { type Experience, withPoints } from './experience.ts';

export interface LevelParts {
  readonly events: Events;
  readonly records: PlayerRecords;
}

/** Changes players' experience. Its events have nothing to answer, so they follow the change and nothing waits. */
export class Levels {
  readonly #parts: LevelParts;

  constructor(parts: LevelParts) {
    this.#parts = parts;
  }

  set(player: Player, experience: Experience, cause?: Caller): void {
    const oldLevel = player.experience.level;
    const newLevel = experience.level;
    player.experience = experience;
    player.session.send({ kind: 'experience', player });
    this.#parts.records.note(player);
    if (newLevel === oldLevel) return;
    this.#parts.events.raise('playerLevelChange', {
      cause,
      fields: () => ({ ...player.asActor, oldLevel, newLevel }),
      settle: () => undefined,
    });
  }

  /** Raises no `playerExpChange`, whose handlers have no other way to add a bonus. */
  givePoints(player: Player, amount: number, cause?: Caller): void {
    this.set(player, withPoints(player.experience, amount), cause);
  }

  awardPoints(player: Player, amount: number, cause?: Caller): void {
    this.givePoints(player, amount, cause);
    this.#parts.events.raise('playerExpChange', {
      cause,
      fields: () => ({ ...player.asActor, amount }),
      settle: () => undefined,
    });
  }
}
