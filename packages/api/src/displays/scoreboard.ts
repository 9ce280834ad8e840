import { uuidOf } from '../player/target.ts';
import type { Player } from '../player.ts';
import { nothing, send, type TaskOptions } from '../tasks.ts';
import { type DisplaySlot, Objective } from './objective.ts';
import { Team } from './team.ts';

/**
 * Objectives and teams. A player sees one board at a time, at first the main one. For lines of text that differ for
 * each player, `Sidebar` is simpler.
 *
 * @example
 * const board = await Scoreboard.create('arena');
 * const kills = await board.createObjective('kills', 'dummy', '<red>Kills');
 * await kills.setDisplay('SIDEBAR');
 * await kills.setScore(player, 3);
 * await board.attach(player);
 */
export class Scoreboard {
  /** Null for the main board. Ids are shared by all plugins. */
  readonly id: string | null;
  #isDestroyed = false;

  /** Makes a handle without asking the server. Calls on a board that does not exist go to the main one. */
  constructor(id: string | null) {
    this.id = id;
  }

  /** The board that is saved with the world, and belongs to no plugin. */
  static main(): Scoreboard {
    return new Scoreboard(null);
  }

  /** Makes an empty board, in place of any with that id. It lasts until it is destroyed or its plugin unloads. */
  static create(id: string, options?: TaskOptions): Promise<Scoreboard> {
    return send('scoreboard.createBoard', { id }, options, () => new Scoreboard(id));
  }

  /**
   * Deletes the board, and returns its players to the main one. Calls on its objectives and teams then reject. Rejects
   * for the main board.
   */
  destroy(options?: TaskOptions): Promise<void> {
    if (this.id === null) return Promise.reject(new Error('The main scoreboard cannot be destroyed.'));
    this.#isDestroyed = true;
    return send('scoreboard.deleteBoard', { id: this.id }, options, nothing);
  }

  /** Shows this board to a player, or one with that UUID, until they quit. False if they or the board are gone. */
  attach(target: Player | string, options?: TaskOptions): Promise<boolean> {
    return send('scoreboard.setPlayerBoard', { board: this.id, uuid: uuidOf(target) }, options);
  }

  /**
   * Makes an objective; of one that exists, it sets the display name only. `criteria` is `dummy` for scores that only
   * plugins set, or `health`, `food`, `level` or `deathCount` for those that the server keeps.
   */
  async createObjective(
    name: string,
    criteria: string,
    displayName: string,
    options?: TaskOptions,
  ): Promise<Objective> {
    const params = { board: this.#liveId, name, criteria, displayName };
    return send('scoreboard.createObjective', params, options, (info) => new Objective(() => this.#liveId, info));
  }

  /** The board's objectives. */
  async getObjectives(options?: TaskOptions): Promise<Objective[]> {
    return send('scoreboard.getObjectives', { board: this.#liveId }, options, (all) =>
      all.map((info) => new Objective(() => this.#liveId, info)),
    );
  }

  /** The name of the objective that a slot shows. */
  async getSlot(slot: DisplaySlot, options?: TaskOptions): Promise<string | null> {
    return send('scoreboard.getSlot', { board: this.#liveId, slot }, options);
  }

  /** Shows the objective of that name, besides wherever it is already, or with null none. False if it is unknown. */
  async setSlot(slot: DisplaySlot, objective: string | null, options?: TaskOptions): Promise<boolean> {
    return send('scoreboard.setSlot', { board: this.#liveId, slot, objective }, options);
  }

  /** Makes a team. Rejects if there is one of that name, as there may be on the main board from an earlier run. */
  async createTeam(name: string, options?: TaskOptions): Promise<Team> {
    await send('scoreboard.createTeam', { board: this.#liveId, name }, options);
    const team = await this.getTeam(name, options);
    if (!team) throw new Error(`The team ${name} was deleted as soon as it was made.`);
    return team;
  }

  /** Null if there is no such team. */
  async getTeam(name: string, options?: TaskOptions): Promise<Team | null> {
    return send(
      'scoreboard.getTeam',
      { board: this.#liveId, name },
      options,
      (info) => info && new Team(() => this.#liveId, info),
    );
  }

  /** The board's teams. */
  async getTeams(options?: TaskOptions): Promise<Team[]> {
    return send('scoreboard.getTeams', { board: this.#liveId }, options, (all) =>
      all.map((info) => new Team(() => this.#liveId, info)),
    );
  }

  /** The server would take the main board for one that is gone. */
  get #liveId(): string | null {
    if (this.#isDestroyed) throw new Error(`The scoreboard "${this.id}" has been destroyed.`);
    return this.id;
  }
}
