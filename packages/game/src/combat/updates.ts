import type { Living } from '../entities/index.ts';
import type { Player } from '../players/player.ts';
import type { Point } from '../world/dimensions.ts';
import type { Blow } from './blow.ts';

export type Gesture = 'death' | 'poof' | 'totem' | 'critical' | 'enchantedHit';

export type CombatUpdate =
  | { kind: 'hurt'; victim: Living; blow: Blow }
  /** The client's own view tips away from a blow. */
  | { kind: 'tilted'; player: Player; from: Point }
  | { kind: 'gestured'; entity: Living; gesture: Gesture }
  /** What a client does not work out from its own gear. `attackSpeed` is in attacks per second. */
  | { kind: 'armed'; player: Player; armor: number; attackSpeed: number };
