export interface SavedStack {
  /** 0-8 are the hotbar, 9-35 the rest, 36-39 boots to helmet, and 40 the off hand. */
  readonly slot: number;
  /** Such as `minecraft:stone`. */
  readonly type: string;
  readonly count: number;
  /** The item's components as vanilla saved them: NBT in base64, with the version whose format it has. */
  readonly components?: { readonly dataVersion: number; readonly nbt: string } | undefined;
}

/** What a player comes back to. It is stored as JSON. */
export interface PlayerState {
  readonly location: {
    readonly world: string;
    readonly x: number;
    readonly y: number;
    readonly z: number;
    readonly yaw: number;
    readonly pitch: number;
  };
  readonly gameMode: 'survival' | 'creative' | 'adventure' | 'spectator';
  readonly isFlying: boolean;
  readonly heldSlot: number;
  readonly inventory: readonly SavedStack[];
  /** In milliseconds since 1970. Unknown for a player whom vanilla saved. */
  readonly firstSeenMs?: number | undefined;
}

export interface PlayerRecord {
  readonly uuid: string;
  readonly name: string;
  readonly lastSeenMs: number;
  readonly state: PlayerState;
}
