import type { Player } from '../players/player.ts';

/** Of the client's own player. `consumed` ends a meal. */
export type SurvivalUpdate = { kind: 'air' | 'consumed'; player: Player };
