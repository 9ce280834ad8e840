import type { Box } from '../materials/shapes.ts';
import { type BlockPosition, MAX_Y } from '../world/dimensions.ts';
import { type Point, STILL_REPORT_MS, type Step } from './step.ts';

/** Undefined where the chunk is not loaded. */
export type StateAt = (position: BlockPosition) => number | undefined;

/** What may hold a player up. */
export interface Ground {
  readonly stateAt: StateAt;
  /** Whether a boat or another entity that can be stood on reaches into the box. */
  hasPlatformIn(box: Box): boolean;
}

/** The longest honest rise, off slime after a long fall, takes under 2 s. */
const MAX_HOVER_MS = 4000;
/** Of a longer gap in a rise, the rest is lag, in which the player may have done anything. */
const MAX_RISE_GAP_MS = 250;
/** A move down by less is no fall: gravity gives 0.08 in the first tick. */
const MIN_FALL = 1 / 32;

/** The body, and a sixteenth of a block around it. */
const HALF_WIDTH = 0.3625;
const HEIGHT = 1.8625;
/** A fence stands half a block above its own cell. */
const DEPTH = 0.6125;
/** Coalesced moves can hide every landing, so ground within a jump counts for them. */
const JUMP_HEIGHT = 1.26;

/** How long a player has stayed up with nothing to hold them. */
export class Hover {
  readonly #airStates: Uint8Array;
  #forMs = 0;
  #startY = 0;

  constructor(airStates: Uint8Array) {
    this.#airStates = airStates;
  }

  /** True if this step makes it too long. */
  extend({ from, to, packets, gapMs }: Step, ground: Ground): boolean {
    if (this.#forMs === 0) this.#startY = from.y;
    // A dip that is made up for again does not start the count afresh.
    if (to.y < this.#startY - 1 || this.isSupported(to, ground, packets > 1 ? DEPTH + JUMP_HEIGHT : DEPTH)) {
      this.end();
    } else if (to.y >= from.y - MIN_FALL) {
      this.#forMs += Math.min(gapMs, to.y === from.y ? STILL_REPORT_MS : MAX_RISE_GAP_MS);
    }
    return this.#forMs >= MAX_HOVER_MS;
  }

  end(): void {
    this.#forMs = 0;
  }

  /** Any block but air may be one to stand on, climb, swim or stick in, and so may one that is not loaded. */
  isSupported(at: Point, { stateAt, hasPlatformIn }: Ground, depth = DEPTH): boolean {
    const { floor, min } = Math;
    const top = min(floor(at.y + HEIGHT), MAX_Y);
    for (let y = floor(at.y - depth); y <= top; y++) {
      for (let x = floor(at.x - HALF_WIDTH); x <= floor(at.x + HALF_WIDTH); x++) {
        for (let z = floor(at.z - HALF_WIDTH); z <= floor(at.z + HALF_WIDTH); z++) {
          const state = stateAt({ x, y, z });
          if (state === undefined || !this.#airStates[state]) return true;
        }
      }
    }
    return hasPlatformIn([
      at.x - HALF_WIDTH,
      at.y - depth,
      at.z - HALF_WIDTH,
      at.x + HALF_WIDTH,
      at.y,
      at.z + HALF_WIDTH,
    ]);
  }
}
