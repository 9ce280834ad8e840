import type { Face } from '../building/faces.ts';
import type { BlockPosition } from '../world/dimensions.ts';
import type { Hand } from './inventory.ts';

export interface Move {
  readonly position?: { readonly x: number; readonly y: number; readonly z: number } | undefined;
  readonly look?: { readonly yaw: number; readonly pitch: number } | undefined;
  readonly onGround: boolean;
}

export type DigStage = 'start' | 'abort' | 'finish';

/** A click on a block with the use button. */
export interface BlockClick {
  readonly position: BlockPosition;
  readonly face: Face;
  /** How far up the block the click was, from 0 to 1. */
  readonly height: number;
  readonly hand: Hand;
}

/**
 * What a client can do. The game checks every value. Actions take effect in the order of the calls, each waiting for
 * a parked one; `swing` and `complete` change nothing and so pass. A `sequence` numbers a client's guess at the
 * result, and is answered with `settled` whatever the outcome.
 */
export interface Controls {
  move(move: Move): void;
  setSneaking(sneaking: boolean): void;
  setSprinting(sprinting: boolean): void;
  setFlying(flying: boolean): void;
  swing(hand: Hand): void;

  chat(message: string): void;
  /** `line` has no slash of its own. */
  command(line: string): void;
  /** `text` is all that has been typed, with its slash. */
  complete(requestId: number, text: string): void;

  dig(stage: DigStage, position: BlockPosition, sequence: number): void;
  useOnBlock(click: BlockClick, sequence: number): void;
  useItem(sequence: number): void;

  holdSlot(slot: number): void;
  swapHands(): void;
  /** Takes an item from the creative inventory. A count of 0 empties the slot. */
  conjure(slot: number, itemId: number, count: number): void;
  pickBlock(position: BlockPosition): void;
  /** The client has moved or dropped items, which the game has no rule for, and is shown its inventory again. */
  rearrange(): void;

  /** The connection is gone. Safe to call twice. */
  leave(): void;
}
