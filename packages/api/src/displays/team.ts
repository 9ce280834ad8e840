import type { TaskParams } from '@yeow/catalogue';
import type { Player } from '../player.ts';
import { nothing, send, type TaskOptions } from '../tasks.ts';
import { type BoardId, forEntry } from './targets.ts';

/** The colour of a team's names. `RESET` is none. */
export type TeamColor = TaskParams<'scoreboard.setTeamColor'>['color'];
/** A rule of a team. */
export type TeamOption = TaskParams<'scoreboard.setTeamOption'>['option'];
/** For whom a rule applies. Of name tags, the two `FOR_` values say for whom they are hidden. */
export type OptionStatus = TaskParams<'scoreboard.setTeamOption'>['value'];

/** A team at one moment. Its texts have `§` codes. */
export interface TeamInfo {
  /** Its name on the board. */
  readonly name: string;
  /** Its own title. */
  readonly displayName: string;
  /** Shown before each entry's name. */
  readonly prefix: string;
  /** Shown after each entry's name. */
  readonly suffix: string;
  /** The colour of the entries' names. */
  readonly color: TeamColor;
  /** Whether members may hurt each other. */
  readonly allowFriendlyFire: boolean;
  /** Whether members see invisible members. */
  readonly canSeeFriendlyInvisibles: boolean;
  /** The names of its players, and any other strings. */
  readonly entries: readonly string[];
  /** What `setOption` sets. */
  readonly options: Readonly<Record<'nameTagVisibility' | 'deathMessageVisibility' | 'collisionRule', OptionStatus>>;
}

/** Gives the fields of a snapshot, with their hover text, to the class that extends it. */
const Snapshot = class {
  constructor(info: TeamInfo) {
    Object.assign(this, info);
  }
} as new (
  info: TeamInfo,
) => TeamInfo;

/**
 * Entries that share a prefix, a suffix and a colour, in the player list and above their heads. An entry is any string;
 * a `Player` stands for their name. The fields are as they were when this handle was made. Every setter gives false if
 * the team has been deleted.
 */
export class Team extends Snapshot {
  readonly #board: BoardId;

  /** Get one from a `Scoreboard`. */
  constructor(board: BoardId, info: TeamInfo) {
    super(info);
    this.#board = board;
  }

  /** Sets the team's own title. */
  async setDisplayName(displayName: string, options?: TaskOptions): Promise<boolean> {
    return send('scoreboard.setTeamDisplayName', { ...this.#at, displayName }, options);
  }

  /** Sets the text before each entry's name. */
  async setPrefix(prefix: string, options?: TaskOptions): Promise<boolean> {
    return send('scoreboard.setTeamPrefix', { ...this.#at, prefix }, options);
  }

  /** Sets the text after each entry's name. */
  async setSuffix(suffix: string, options?: TaskOptions): Promise<boolean> {
    return send('scoreboard.setTeamSuffix', { ...this.#at, suffix }, options);
  }

  /** Colours the entries' names. */
  async setColor(color: TeamColor, options?: TaskOptions): Promise<boolean> {
    return send('scoreboard.setTeamColor', { ...this.#at, color }, options);
  }

  /** Sets whether members may hurt each other. */
  async setFriendlyFire(allow: boolean, options?: TaskOptions): Promise<boolean> {
    return send('scoreboard.setTeamFriendlyFire', { ...this.#at, allow }, options);
  }

  /** Sets whether members see invisible members. */
  async setSeeInvisible(canSee: boolean, options?: TaskOptions): Promise<boolean> {
    return send('scoreboard.setTeamSeeInvisible', { ...this.#at, canSee }, options);
  }

  /** Sets a rule for name tags, death messages or pushing. */
  async setOption(option: TeamOption, value: OptionStatus, options?: TaskOptions): Promise<boolean> {
    return send('scoreboard.setTeamOption', { ...this.#at, option, value }, options);
  }

  /** Adds an entry, and takes it from any other team of the board. */
  async add(target: Player | string, options?: TaskOptions): Promise<boolean> {
    return forEntry(target, options, (entry) => send('scoreboard.teamAddEntry', { ...this.#at, entry }, options));
  }

  /** Removes an entry, if it is in this team. */
  async remove(target: Player | string, options?: TaskOptions): Promise<boolean> {
    return forEntry(target, options, (entry) => send('scoreboard.teamRemoveEntry', { ...this.#at, entry }, options));
  }

  /** The entries as they are now. */
  async getEntries(options?: TaskOptions): Promise<string[]> {
    return send('scoreboard.teamGetEntries', { ...this.#at }, options);
  }

  /** Deletes the team. */
  async delete(options?: TaskOptions): Promise<void> {
    return send('scoreboard.deleteTeam', { ...this.#at }, options, nothing);
  }

  get #at(): { board: string | null; name: string } {
    return { board: this.#board(), name: this.name };
  }
}
