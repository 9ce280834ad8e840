import type { Border } from '@yeow/storage';

/** The square that players stay and build within. */
export class WorldBorder {
  #border: Border;
  readonly #changed: () => void;

  constructor(border: Border, changed: () => void) {
    this.#border = border;
    this.#changed = changed;
  }

  get state(): Border {
    return this.#border;
  }

  change(changes: Partial<Border>): void {
    this.#border = { ...this.#border, ...changes };
    this.#changed();
  }

  resize(from: number, to: number, ticks: number): void {
    this.change({ size: ticks > 0 ? from : to, targetSize: to, movingTicks: ticks });
  }

  /** How far a point is beyond the nearest side. Negative inside. */
  beyond(x: number, z: number): number {
    const { centerX, centerZ, size } = this.#border;
    return Math.max(Math.abs(x - centerX), Math.abs(z - centerZ)) - size / 2;
  }

  /** Clients move the border themselves, so they are told nothing. */
  step(): void {
    const { size, targetSize, movingTicks } = this.#border;
    if (movingTicks <= 0) return;
    const next = movingTicks <= 1 ? targetSize : size + (targetSize - size) / movingTicks;
    this.#border = { ...this.#border, size: next, movingTicks: movingTicks - 1 };
  }
}
