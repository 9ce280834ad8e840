export interface Point {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** A move as the checks see it. */
export interface Step {
  readonly from: Point;
  readonly to: Point;
  /** How many of the client's packets have coalesced into it. */
  readonly packets: number;
  /** Since the player's previous move was checked. */
  readonly gapMs: number;
}

/** A client that stays where it is says so this often, and otherwise reports each of its ticks. */
export const STILL_REPORT_MS = 1000;
