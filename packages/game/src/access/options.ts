import type { GroupTable } from '../permissions/groups.ts';
import type { Profile } from '../players/profile.ts';

/** A list that is kept on disk. Reading reflects a change at once. The promise is its write, and may reject. */
export interface StoredList<Entry> {
  get(key: string): Entry | undefined;
  all(): Entry[];
  put(entry: Entry): Promise<void>;
  remove(key: string): Promise<void>;
  /** Takes in what was edited by hand. If it rejects, the list is as before. */
  reload(): Promise<void>;
}

export interface Ban {
  /** Who gave it. */
  readonly source: string;
  readonly reason: string;
  /** Infinite for a ban that does not end. */
  readonly expiresAtMs: number;
}

export type PlayerBan = Profile & Ban;
export type AddressBan = Ban & { readonly address: string };

/** Who is meant by a name. */
export interface Directory {
  /** Undefined if no account has the name. Rejects, with a message for the operator, if that cannot be told. */
  find(name: string): Promise<Profile | undefined>;
  /** Notes a player who has joined. */
  remember(profile: Profile): void;
}

/** The operator's lists of who may join, and who may do what. */
export interface AccessOptions {
  /** By UUID. */
  readonly whitelist: StoredList<Profile>;
  /** By UUID. */
  readonly bannedPlayers: StoredList<PlayerBan>;
  /** By address, as `normalAddress` spells it. */
  readonly bannedAddresses: StoredList<AddressBan>;
  /** At the start. */
  readonly isWhitelistOn: boolean;
  saveWhitelistOn(isOn: boolean): Promise<void>;
  /** Resolves once every change so far is on disk, those of operators too. It tries again what has failed. */
  flush?(): Promise<void>;
  /** Whether a change to the whitelist disconnects those whom it shuts out. */
  readonly enforcesWhitelist: boolean;
  /** The level that `/op` gives. */
  readonly opLevel: number;
  /** At the start. */
  readonly groups: GroupTable;
  readGroups(): Promise<GroupTable>;
  readonly directory: Directory;
  /** The calendar's time, by which bans end. */
  nowMs(): number;
}
