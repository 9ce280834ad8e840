export interface SavedStack {
  /** In `inventory`, 0-8 are the hotbar, 9-35 the rest, 36-39 boots to helmet, and 40 the off hand. */
  readonly slot: number;
  /** Such as `minecraft:stone`. */
  readonly type: string;
  readonly count: number;
  /** The item's components as vanilla saved them: NBT in base64, with the version whose format it has. */
  readonly components?: { readonly dataVersion: number; readonly nbt: string } | undefined;
}

export interface SavedLocation {
  readonly world: string;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly yaw: number;
  readonly pitch: number;
}

/** Where a player returns after a death. */
export interface RespawnPoint {
  readonly location: SavedLocation;
  /** If not, `location` is the block of a bed, and counts only while that stands. */
  readonly isForced: boolean;
}

/** What a player comes back to. It is stored as JSON, so older records lack the optional fields. */
export interface PlayerState {
  readonly location: SavedLocation;
  readonly gameMode: 'survival' | 'creative' | 'adventure' | 'spectator';
  readonly isFlying: boolean;
  readonly heldSlot: number;
  readonly inventory: readonly SavedStack[];
  readonly cursor?: readonly SavedStack[] | undefined;
  /** The crafting grid of the player's own window. */
  readonly grid?: readonly SavedStack[] | undefined;
  readonly enderChest?: readonly SavedStack[] | undefined;
  /** Stacks that the version which saved this could not read. Their slots mean nothing. */
  readonly setAside?: readonly SavedStack[] | undefined;
  /** A player with no health is dead. */
  readonly vitals?: { readonly health: number; readonly food: number; readonly saturation: number } | undefined;
  readonly exhaustion?: number | undefined;
  /** Fire, potion effects and flags such as glowing, as the game packs them for any entity. */
  readonly condition?: object | undefined;
  /** `progress` is the way to the next level, from 0 to 1. */
  readonly experience?: { readonly level: number; readonly progress: number; readonly total: number } | undefined;
  /** Speeds are as plugins give them, which is twice what vanilla's files hold. */
  readonly abilities?: { readonly mayFly: boolean; readonly walkSpeed: number; readonly flySpeed: number } | undefined;
  readonly respawnPoint?: RespawnPoint | undefined;
  readonly tags?: readonly string[] | undefined;
  /** In milliseconds since 1970. Unknown for a player whom vanilla saved. */
  readonly firstSeenMs?: number | undefined;
}

export interface PlayerRecord {
  readonly uuid: string;
  readonly name: string;
  readonly lastSeenMs: number;
  readonly state: PlayerState;
}
