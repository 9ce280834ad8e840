import type { GameMode } from '@yeow/catalogue';

/** Speeds are as plugins give them, from -1 to 1. A client works with half of that. */
export interface Abilities {
  readonly mayFly: boolean;
  readonly walkSpeed: number;
  readonly flySpeed: number;
}

export const USUAL_SPEEDS = { walkSpeed: 0.2, flySpeed: 0.1 } as const;

export const fliesIn = (gameMode: GameMode): boolean => gameMode === 'creative' || gameMode === 'spectator';
