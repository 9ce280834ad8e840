import type { GameMode } from '@yeow/catalogue';

export interface GameSettings {
  /** Legacy text. */
  readonly motd: string;
  readonly maxPlayers: number;
  readonly gameMode: GameMode;
  /** In chunks. */
  readonly viewDistance: number;
  readonly levelName: string;
}
