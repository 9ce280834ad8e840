import type { Hand } from '../inventories/index.ts';
import type { BlockPosition } from '../world/dimensions.ts';
import type { Face } from './faces.ts';

export type DigStage = 'start' | 'abort' | 'finish';

/** A click on a block with the use button. */
export interface BlockClick {
  readonly position: BlockPosition;
  readonly face: Face;
  /** How far up the block the click was, from 0 to 1. */
  readonly height: number;
  readonly hand: Hand;
}

/** A `sequence` numbers a client's guess at the result, and is answered with `settled` whatever the outcome. */
export interface BuildingControls {
  swing(hand: Hand): void;
  dig(stage: DigStage, position: BlockPosition, sequence: number): void;
  useOnBlock(click: BlockClick, sequence: number): void;
  useItem(sequence: number): void;
  pickBlock(position: BlockPosition): void;
}
