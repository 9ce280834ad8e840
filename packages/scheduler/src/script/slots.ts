/**
 * The slots of one run, or of all. An interval's point that finds none free waits for the next that comes free, ahead
 * of new work. So every interval has its turn, however few slots their registrations leave.
 */
export class Slots {
  readonly limit: number;
  readonly #total: Slots | undefined;
  #registered = 0;
  #points = 0;

  constructor(limit: number, total?: Slots) {
    this.limit = limit;
    this.#total = total;
  }

  get held(): number {
    return Math.min(this.limit, this.#registered + this.#points);
  }

  /** Whether a slot is free, or held by a point that will hand it on. */
  get hasRoomForPoint(): boolean {
    return this.#registered < this.limit && (this.#total?.hasRoomForPoint ?? true);
  }

  hasRoomFor(count: number): boolean {
    return this.#registered + this.#points + count <= this.limit;
  }

  /** A negative count gives slots back. */
  add(count: number): void {
    this.#registered += count;
    this.#total?.add(count);
  }

  addPoints(count: number): void {
    this.#points += count;
    this.#total?.addPoints(count);
  }
}
