import type { Weather } from '@yeow/storage';

type Span = readonly [minTicks: number, maxTicks: number];

const DRY: Span = [12_000, 180_000];
const RAIN: Span = [12_000, 24_000];
const THUNDER: Span = [3600, 15_600];

/** A world's weather. Rain and thunder come and go apart, and a storm is both at once. */
export class Sky {
  #weather: { -readonly [Key in keyof Weather]: Weather[Key] };
  readonly #random: () => number;
  readonly #changed: () => void;

  constructor(weather: Weather, random: () => number, changed: () => void) {
    this.#weather = { ...weather };
    this.#random = random;
    this.#changed = changed;
  }

  get weather(): Weather {
    return { ...this.#weather };
  }

  /** Without `ticks`, it lasts as long as natural weather would. */
  setRain(isRaining: boolean, ticks = 0): void {
    this.#weather = { ...this.#weather, isRaining, rainTicks: ticks, clearTicks: 0 };
    this.#changed();
  }

  setThunder(isThundering: boolean, ticks = 0): void {
    this.#weather = { ...this.#weather, isThundering, thunderTicks: ticks, clearTicks: 0 };
    this.#changed();
  }

  step(): void {
    const weather = this.#weather;
    if (weather.clearTicks > 0) {
      weather.clearTicks--;
      return;
    }
    weather.rainTicks ||= this.#draw(weather.isRaining ? RAIN : DRY);
    weather.thunderTicks ||= this.#draw(weather.isThundering ? THUNDER : DRY);
    if (--this.#weather.rainTicks <= 0) this.setRain(!weather.isRaining);
    if (--this.#weather.thunderTicks <= 0) this.setThunder(!weather.isThundering);
  }

  #draw([min, max]: Span): number {
    return min + Math.floor(this.#random() * (max - min + 1));
  }
}
