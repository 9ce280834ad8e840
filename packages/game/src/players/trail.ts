import type { Point } from '../world/dimensions.ts';
import type { Move } from './controls.ts';

/** What a client has done in one of its ticks. */
export interface Footstep {
  readonly from: Point;
  readonly to: Point;
  readonly wasOnGround: boolean;
  readonly isOnGround: boolean;
}

/** Twice what a client sends while a move waits for an event's timeout. */
const MAX_KEPT_MOVES = 200;

/** A client's moves that have coalesced into one. The latest are kept, or a landing among them would be missed. */
export class Trail {
  /** What they come to. */
  move: Move;
  packets = 1;
  readonly #kept: Move[];

  constructor(move: Move) {
    this.move = move;
    this.#kept = [move];
  }

  add({ position = this.move.position, look = this.move.look, onGround }: Move): void {
    this.move = { position, look, onGround };
    this.packets++;
    if (this.#kept.push(this.move) > MAX_KEPT_MOVES) this.#kept.shift();
  }

  /** For a player who began it there. The way to the first move that is kept counts for nothing. */
  *footsteps(start: Point, beganOnGround: boolean): Generator<Footstep> {
    let from = (this.packets > MAX_KEPT_MOVES && this.#kept[0]?.position) || start;
    let wasOnGround = beganOnGround;
    for (const { position: to = from, onGround: isOnGround } of this.#kept) {
      yield { from, to, wasOnGround, isOnGround };
      from = to;
      wasOnGround = isOnGround;
    }
  }
}
