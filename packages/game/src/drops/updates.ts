import type { EntityUpdate } from '../entities/index.ts';
import type { Player } from '../players/player.ts';
import type { DroppedItem } from './dropped-item.ts';

export type DropUpdate =
  | EntityUpdate
  | { kind: 'itemAppeared' | 'itemRecounted' | 'itemNamed'; item: DroppedItem }
  /** `count` of it fly to the player. What is left, if any, is told apart. */
  | { kind: 'itemCollected'; item: DroppedItem; player: Player; count: number };
