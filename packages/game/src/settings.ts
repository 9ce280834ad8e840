import type { GameMode } from '@yeow/catalogue';
import type { Level } from '@yeow/storage';
import type { WorldPlan } from './worlds/world-plan.ts';

export interface GameSettings {
  /** Legacy text. */
  readonly motd: string;
  readonly maxPlayers: number;
  /** Of a new player. */
  readonly gameMode: GameMode;
  /** Whether a returning player is put in that mode too. */
  readonly forcesGameMode?: boolean;
  /** In chunks. */
  readonly viewDistance: number;
  /** The main world's name. */
  readonly levelName: string;
  readonly mainWorld?: Omit<WorldPlan, 'name'>;
  /** The other worlds to load at the start. */
  readonly worlds?: readonly WorldPlan[];
  /** Of a new world. */
  readonly difficulty?: Level['difficulty'];
  /** False keeps players from hurting each other in every world, whatever its `pvp` rule. */
  readonly pvp?: boolean;
  /** Within this many blocks of the main world's spawn, only operators build. */
  readonly spawnProtection?: number;
  /** Without it, players' speed and flight are not checked. */
  readonly motionChecks?: { readonly allowFlight: boolean } | undefined;
  readonly autosaveSeconds?: number;
}
