import type { TaskParams } from '@yeow/catalogue';
import type { Player } from '../player.ts';
import { nothing, send, type TaskOptions } from '../tasks.ts';
import { type BoardId, forEntry } from './targets.ts';

/** Where an objective is shown. A team colour's sidebar takes the plain one's place for that team's members. */
export type DisplaySlot = NonNullable<TaskParams<'scoreboard.setObjectiveDisplay'>['slot']>;

/** An objective at one moment. */
export interface ObjectiveInfo {
  /** Its name on the board. */
  readonly name: string;
  /** What it counts, such as `dummy`. */
  readonly criteria: string;
  /** Where it is shown, if anywhere. */
  readonly displaySlot?: DisplaySlot | null;
}

/** A score for each entry. An entry is any string; a `Player` stands for their name. */
export class Objective implements ObjectiveInfo {
  /** Its name on the board. */
  readonly name: string;
  /** What it counts, such as `dummy`. */
  readonly criteria: string;
  /** Where it was shown when this handle was made. */
  readonly displaySlot: DisplaySlot | null;
  readonly #board: BoardId;

  /** Get one from a `Scoreboard`. */
  constructor(board: BoardId, { name, criteria, displaySlot }: ObjectiveInfo) {
    this.#board = board;
    this.name = name;
    this.criteria = criteria;
    this.displaySlot = displaySlot ?? null;
  }

  /** Moves it to a slot, or with null hides it. False if it has been deleted. */
  async setDisplay(slot: DisplaySlot | null, options?: TaskOptions): Promise<boolean> {
    return send('scoreboard.setObjectiveDisplay', { board: this.#board(), name: this.name, slot }, options);
  }

  /** Its title, as `§` text. Null if it has been deleted. */
  async getDisplayName(options?: TaskOptions): Promise<string | null> {
    return send('scoreboard.getObjectiveDisplayName', { board: this.#board(), name: this.name }, options);
  }

  /** The entries that have a score. */
  async getScores(options?: TaskOptions): Promise<{ entry: string; value: number }[]> {
    return send('scoreboard.getScores', { board: this.#board(), objective: this.name }, options, (scores) =>
      scores.map(({ entry, value }) => ({ entry, value })),
    );
  }

  /** Sets a score, a 32-bit integer. False if the objective has been deleted. */
  async setScore(target: Player | string, value: number, options?: TaskOptions): Promise<boolean> {
    return forEntry(target, options, (entry) => send('scoreboard.setScore', { ...this.#of(entry), value }, options));
  }

  /** An entry without a score reads 0. Null if the objective has been deleted. */
  async getScore(target: Player | string, options?: TaskOptions): Promise<number | null> {
    return forEntry(target, options, (entry) => send('scoreboard.getScore', this.#of(entry), options));
  }

  /** Removes an entry from this objective. Its other scores stay. */
  async resetScore(target: Player | string, options?: TaskOptions): Promise<void> {
    return forEntry(target, options, (entry) => send('scoreboard.resetScore', this.#of(entry), options, nothing));
  }

  /** Deletes the objective with its scores. */
  async delete(options?: TaskOptions): Promise<void> {
    return send('scoreboard.deleteObjective', { board: this.#board(), name: this.name }, options, nothing);
  }

  #of(entry: string): TaskParams<'scoreboard.getScore'> {
    return { board: this.#board(), objective: this.name, entry };
  }
}
