import type { Clock } from './clock.ts';

interface Alarm {
  readonly atMs: number;
  readonly action: () => void;
}

/** A clock that moves only when told to. */
export class ManualClock implements Clock {
  #nowMs = 0;
  readonly #alarms = new Set<Alarm>();

  now(): number {
    return this.#nowMs;
  }

  /** When the next alarm is due. */
  get nextAtMs(): number {
    return this.#first()?.atMs ?? Number.POSITIVE_INFINITY;
  }

  after(delayMs: number, action: () => void): Disposable {
    const alarm = { atMs: this.#nowMs + delayMs, action };
    this.#alarms.add(alarm);
    return { [Symbol.dispose]: () => void this.#alarms.delete(alarm) };
  }

  soon(action: () => void): void {
    this.after(0, action);
  }

  nap(): void {
    this.spend(0.01);
  }

  /** Time passes while the thread is busy, so nothing fires. */
  spend(ms: number): void {
    this.#nowMs += ms;
  }

  /** Time passes on the event loop: what falls due fires, in order. */
  advance(ms: number): void {
    const endMs = this.#nowMs + ms;
    for (let alarm = this.#first(); alarm && alarm.atMs <= endMs; alarm = this.#first()) {
      this.#alarms.delete(alarm);
      this.#nowMs = Math.max(this.#nowMs, alarm.atMs);
      alarm.action();
    }
    this.#nowMs = Math.max(this.#nowMs, endMs);
  }

  #first(): Alarm | undefined {
    let first: Alarm | undefined;
    for (const alarm of this.#alarms) if (!first || alarm.atMs < first.atMs) first = alarm;
    return first;
  }
}
