import type { GameMode, TaskResult } from '@yeow/catalogue';
import { Location, type WorldLocation } from '../location.ts';
import { send, type TaskOptions } from '../tasks.ts';
import { Pdc } from './pdc.ts';

/** Which players to list. */
export interface OfflinePlayerRange {
  /** The `next` of the page before. */
  readonly after?: string | null;
  /** 1 to 1,000; 100 unless given. */
  readonly limit?: number;
}

/** Some of the players who have joined. */
export interface OfflinePlayerPage {
  /** In the order of their UUIDs. */
  readonly players: OfflinePlayer[];
  /** The `after` of the next page. Null on the last. */
  readonly next: string | null;
}

/**
 * Someone who has joined this server, as they left it or, if they are online, as they were when asked for. It is frozen.
 *
 * @example
 * const alex = await OfflinePlayer.get('Alex');
 * if (alex && !alex.isOnline) log.info('Last seen', new Date(alex.lastSeenMs).toISOString());
 */
export class OfflinePlayer {
  /** The player's lasting identity, dashed and in lower case. */
  readonly uuid: string;
  /** The name that they last logged in with. */
  readonly name: string;
  /** In milliseconds since 1970. Null if it was not recorded. */
  readonly firstSeenMs: number | null;
  /** In milliseconds since 1970. */
  readonly lastSeenMs: number;
  /** Where they were. That world may be gone. */
  readonly location: WorldLocation;
  /** `survival`, `creative`, `adventure` or `spectator`. */
  readonly gamemode: GameMode;
  /** Whether they were on the server when asked for. */
  readonly isOnline: boolean;

  private constructor(fields: NonNullable<TaskResult<'offlinePlayer.get'>>) {
    this.uuid = fields.uuid;
    this.name = fields.name;
    this.firstSeenMs = fields.firstSeenMs;
    this.lastSeenMs = fields.lastSeenMs;
    this.location = Location.from(fields.location);
    this.gamemode = fields.gamemode;
    this.isOnline = fields.isOnline;
    Object.freeze(this);
  }

  /** Finds someone by UUID or whole name, in any letter case. Null if they have never joined. */
  static get(identifier: string, options?: TaskOptions): Promise<OfflinePlayer | null> {
    return send('offlinePlayer.get', { identifier }, options, (found) => found && new OfflinePlayer(found));
  }

  /** One page of everyone who has joined, online or not. */
  static list({ after, limit }: OfflinePlayerRange = {}, options?: TaskOptions): Promise<OfflinePlayerPage> {
    return send('offlinePlayer.list', { after, limit }, options, ({ players, next }) => ({
      players: players.map((fields) => new OfflinePlayer(fields)),
      next,
    }));
  }

  /** Their persistent data, which can be read and written while they are away. */
  get pdc(): Pdc {
    return new Pdc({ uuid: this.uuid });
  }
}
