import { type Abilities, USUAL_SPEEDS } from '../players/abilities.ts';

/** A client learns of a lower speed late, and then has momentum to lose. */
const SLOWING_MS = 3000;

/** How many times the usual speed a player may go at. It is never under 1: ice and falls do not heed a low speed. */
export class Pace {
  #pace = 1;
  #untilMs = 0;

  at(nowMs: number, { mayFly, walkSpeed, flySpeed }: Abilities): number {
    const flying = mayFly ? Math.abs(flySpeed) / USUAL_SPEEDS.flySpeed : 0;
    const pace = Math.max(1, walkSpeed / USUAL_SPEEDS.walkSpeed, flying);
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
