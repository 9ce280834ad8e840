import type { Condition } from '../entities/index.ts';
import { type Abilities, USUAL_SPEEDS } from '../players/abilities.ts';

/** A client learns of a lower speed late, and then has momentum to lose. */
const SLOWING_MS = 3000;
/** A level adds at most 0.1 blocks a tick, to the 6 that the usual pace allows upwards. */
const RISE_PER_LEVEL = 0.02;

/** How many times the usual speed a player may go at. It is never under 1: ice and falls do not heed a low speed. */
export class Pace {
  #pace = 1;
  #untilMs = 0;

  at(nowMs: number, { mayFly, walkSpeed, flySpeed }: Abilities, condition: Condition): number {
    const flying = mayFly ? Math.abs(flySpeed) / USUAL_SPEEDS.flySpeed : 0;
    const walking = (walkSpeed / USUAL_SPEEDS.walkSpeed) * (1 + 0.2 * condition.levelOf('speed'));
    const rising = 1 + RISE_PER_LEVEL * (condition.levelOf('jump_boost') + condition.levelOf('levitation'));
    const swimming = condition.levelOf('dolphins_grace') > 0 ? 2 * Math.max(1, walking) : 0;
    const pace = Math.max(walking, flying, rising, swimming);
    if (pace >= this.#pace || nowMs > this.#untilMs) {
      this.#pace = pace;
      this.#untilMs = nowMs + SLOWING_MS;
    }
    return this.#pace;
  }

  /** For as long as momentum lasts. */
  raise(nowMs: number, pace: number): void {
    if (pace < this.#pace && nowMs <= this.#untilMs) return;
    this.#pace = pace;
    this.#untilMs = nowMs + SLOWING_MS;
  }
}
