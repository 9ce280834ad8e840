import type { Player } from '../players/player.ts';
import type { BlockPosition } from '../world/dimensions.ts';
import type { Knack } from './pace.ts';

export type MiningUpdate =
  /** How far another player has dug, from 0 to 9. Undefined takes the cracks away. */
  | { kind: 'cracked'; player: Player; position: BlockPosition; stage: number | undefined }
  | { kind: 'knack'; player: Player; knack: Knack }
  /** The sparkle and the sound of bone meal. */
  | { kind: 'fertilized'; position: BlockPosition };
