import type { Hand } from '../inventories/index.ts';
import type { SignSide } from '../signs/index.ts';
import type { Look } from '../uses/index.ts';
import type { BlockPosition } from '../world/dimensions.ts';
import type { Face } from './faces.ts';

export type DigStage = 'start' | 'abort' | 'finish';

/** A click on a block with the use button. */
export interface BlockClick {
  readonly position: BlockPosition;
  readonly face: Face;
  /** How far up the block the click was, from 0 to 1. */
  readonly height: number;
  /** How far east and south on the block it was, from 0 to 1. By default, the middle. */
  readonly across?: { readonly x: number; readonly z: number };
  readonly hand: Hand;
}

/** A `sequence` numbers a client's guess at the result, and is answered with `settled` whatever the outcome. */
export interface BuildingControls {
  swing(hand: Hand): void;
  dig(stage: DigStage, position: BlockPosition, sequence: number, face?: Face): void;
  useOnBlock(click: BlockClick, sequence: number): void;
  /** `look` is how the player faced at the click, which their moves may not have told yet. */
  useItem(sequence: number, hand?: Hand, look?: Look): void;
  /** Lets go of the use button. */
  releaseItem(): void;
  /** Closes the editor of a sign, with its four lines. */
  writeSign(position: BlockPosition, side: SignSide, lines: readonly string[]): void;
  pickBlock(position: BlockPosition): void;
}
