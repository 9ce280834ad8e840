import { STILL_REPORT_MS, type Step } from './step.ts';

/** Above sprint-jumping on ice under a low ceiling, and the 22 of creative flight. */
const LEVEL_BLOCKS_PER_S = 30;
/** Above the 78 of a long fall, which slime turns upwards, and the 87 of a spectator. */
const FAST_BLOCKS_PER_S = 120;
/** An honest packet covers one tick, and so under 6 blocks. Vanilla takes 10. */
const MAX_PACKET_BLOCKS = 20;

/** The travelling time that a client which is heard from steadily can save up. */
const STEADY_MS = 2000;
/** A connection that is silent for longer is closed. */
const MAX_LAG_MS = 30_000;
const JITTER_MS = 200;
/** How long the moves that were held up have to arrive, once the first has. */
const CATCH_UP_MS = 10_000;

/**
 * The time that a player has left to travel in. It refills as time passes, and each move costs what it would take at
 * top speed, so the number of packets makes no difference.
 */
export class Allowance {
  #leftMs = STEADY_MS;
  /** Time in which moves were due and none came. They may yet come, so that much more can be saved up. */
  #lagMs = 0;
  #sinceLagMs = 0;

  /** False, and at no cost, if the step is too fast. `pace` is the player's speed over the usual one. */
  spend({ from, to, packets, gapMs }: Step, isFast: boolean, pace: number): boolean {
    const level = Math.hypot(to.x - from.x, to.z - from.z);
    const vertical = Math.abs(to.y - from.y);
    const distance = Math.hypot(level, vertical);
    this.#refill(gapMs, JITTER_MS + (distance === 0 ? STILL_REPORT_MS : 0));

    const levelSpeed = isFast ? FAST_BLOCKS_PER_S : LEVEL_BLOCKS_PER_S;
    const costMs = (1000 / pace) * Math.max(level / levelSpeed, vertical / FAST_BLOCKS_PER_S);
    if (costMs > this.#leftMs || distance > MAX_PACKET_BLOCKS * pace * packets) return false;
    this.#leftMs -= costMs;
    return true;
  }

  #refill(gapMs: number, usualGapMs: number): void {
    this.#sinceLagMs += gapMs;
    if (gapMs > usualGapMs) {
      this.#lagMs = Math.min(this.#lagMs + gapMs, MAX_LAG_MS);
      this.#sinceLagMs = 0;
    } else if (this.#sinceLagMs > CATCH_UP_MS) {
      this.#lagMs = 0;
    }
    this.#leftMs = Math.min(this.#leftMs + gapMs, STEADY_MS + this.#lagMs);
  }
}
