/** The largest of the recent values: of at least `blockSize` of them, and at most twice as many. */
export class RecentPeak {
  readonly #blockSize: number;
  #count = 0;
  #peak = 0;
  #earlierPeak = 0;

  constructor(blockSize: number) {
    this.#blockSize = blockSize;
  }

  get isEmpty(): boolean {
    return this.#count === 0;
  }

  get peak(): number {
    return Math.max(this.#peak, this.#earlierPeak);
  }

  add(value: number): void {
    if (this.#count++ % this.#blockSize === 0) {
      this.#earlierPeak = this.#peak;
      this.#peak = 0;
    }
    if (value > this.#peak) this.#peak = value;
  }

  clear(): void {
    this.#count = this.#peak = this.#earlierPeak = 0;
  }
}
