import type { PotionEffect } from '../entities/index.ts';
import type { Player } from '../players/player.ts';

/** The client's own player has gained an effect, or without `effect` has lost it. */
export type PotionUpdate = { kind: 'effect'; player: Player; type: string; effect: PotionEffect | undefined };
