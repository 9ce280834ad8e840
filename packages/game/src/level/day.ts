export const DAY_TICKS = 24_000;

/** A world's age and its time of day. */
export class Day {
  ageTicks: number;
  /** Counts on past midnight, which gives the moon its phase. */
  dayTicks: number;
  readonly #changed: () => void;

  constructor(ageTicks: number, dayTicks: number, changed: () => void) {
    this.ageTicks = ageTicks;
    this.dayTicks = dayTicks;
    this.#changed = changed;
  }

  get timeOfDay(): number {
    return withinDay(this.dayTicks);
  }

  /** Stays within the same day. */
  setTimeOfDay(ticks: number): void {
    this.setDayTicks(this.dayTicks - this.timeOfDay + withinDay(ticks));
  }

  setDayTicks(ticks: number): void {
    this.dayTicks = ticks;
    this.#changed();
  }

  step(isRunning: boolean): void {
    this.ageTicks++;
    if (isRunning) this.dayTicks++;
    // Clients run the clock themselves, and only need it put right once a second.
    if (this.ageTicks % 20 === 0) this.#changed();
  }
}

const withinDay = (ticks: number): number => ((ticks % DAY_TICKS) + DAY_TICKS) % DAY_TICKS;
