import type { Player } from '../players/player.ts';
import type { DroppedItem } from './dropped-item.ts';

export type DropUpdate =
  | { kind: 'itemAppeared' | 'itemRecounted' | 'itemNamed' | 'itemMoved'; item: DroppedItem }
  /** `count` of it fly to the player. What is left, if any, is told apart. */
  | { kind: 'itemCollected'; item: DroppedItem; player: Player; count: number };
