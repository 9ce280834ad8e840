import type { GameMode } from '@yeow/catalogue';
import { enumeration } from '../describe/types.ts';

const MODES = { adventure: 'Adventure', creative: 'Creative', spectator: 'Spectator', survival: 'Survival' } as const;
export const gameMode = enumeration('GameMode', {
  Adventure: 'Adventure',
  Creative: 'Creative',
  Spectator: 'Spectator',
  Survival: 'Survival',
});
export const gameModeOf = (mode: GameMode) => MODES[mode];
