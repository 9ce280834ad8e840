import type { ChunkStore } from '../chunks/index.ts';
import type { PlayerState } from '../database/index.ts';
import type { EntityRegion } from '../entities/found.ts';
import type { PackFile } from './data-packs.ts';
import type { InheritedProgress } from './inherited-progress.ts';
import type { Level } from './level.ts';

/** A player as vanilla or Paper left them. */
export interface InheritedPlayer {
  readonly state: PlayerState;
  /** The text values of their Bukkit persistent data, by `namespace:key`. */
  readonly pdc: Readonly<Record<string, string>>;
}

/** One open world. */
export interface WorldFolder {
  /** As its folder spells it. */
  readonly name: string;
  /** As it was when opened. */
  readonly level: Level;
  /** The plugin that made it. Undefined for a world of the operator's. */
  readonly creator: string | undefined;
  readonly isTemporary: boolean;
  readonly chunks: ChunkStore;
  /**
   * Resolves once the level would survive a power cut. If it rejects, the old one is whole. The environment, the
   * terrain and the seed stay as the world was made.
   */
  saveLevel(level: Level): Promise<void>;
  /** Reads `playerdata/<uuid>.dat`, and leaves it as it is. Rejects with a `StorageError` if it cannot. */
  inheritedPlayer(uuid: string): InheritedPlayer | undefined | Promise<InheritedPlayer | undefined>;
  /** Reads `advancements/<uuid>.json`, and leaves it as it is. One that cannot be read is logged, and gives none. */
  inheritedProgress(uuid: string): InheritedProgress | Promise<InheritedProgress>;
  /** Those of its data packs, in the order in which they replace each other. What cannot be read is logged. */
  advancementFiles(): Promise<PackFile[]>;
  /** The names of the regions in its `entities` folder, which is never written. The nearest to the spawn is first. */
  entityRegions(): Promise<string[]>;
  /** Undefined if it still has that fingerprint, or the world is closed. Rejects if the file cannot be read at all. */
  readEntityRegion(name: string, fingerprint: string | undefined): Promise<EntityRegion | undefined>;
  close(): Promise<void>;
}

export interface Origin {
  readonly creator?: string | undefined;
  /** A temporary world is kept apart from the others, and lasts until `sweep` at most. */
  readonly isTemporary?: boolean | undefined;
}

/** The worlds of a server folder. Names match in any letter case. A refusal is a `StorageError`. */
export interface WorldShelf {
  /** Undefined if there is no such world yet. */
  open(name: string): Promise<WorldFolder | undefined>;
  /** The name must be free. */
  create(name: string, level: Level, origin: Origin): Promise<WorldFolder>;
  /** The copy appears whole or not at all. The caller sees to it that `from` is not written meanwhile. */
  copy(from: string, to: string, origin: Origin): Promise<WorldFolder>;
  /** Takes a closed world away, whole or not at all. */
  remove(name: string): Promise<void>;
  /** Removes the temporary worlds, and whatever a kill left half made. Gives the names of the former. */
  sweep(): Promise<string[]>;
}
