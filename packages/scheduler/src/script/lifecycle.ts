import type { Clock } from '../clock.ts';
import type { ScriptSettings } from './settings.ts';

/** A load or an unload. It takes itself off the queue when it is over. */
export interface Transition {
  /** Gives the guest one turn of at most `maxUnits`, and returns how many ran. */
  advance(maxUnits: number, startByMs: number): number;
}

/** Loads and unloads, in the order asked for. */
export class LifecycleQueue {
  readonly #clock: Pick<Clock, 'now'>;
  readonly #settings: ScriptSettings;
  readonly #transitions = new Set<Transition>();

  constructor(clock: Pick<Clock, 'now'>, settings: ScriptSettings) {
    this.#clock = clock;
    this.#settings = settings;
  }

  get size(): number {
    return this.#transitions.size;
  }

  get isFull(): boolean {
    return this.#transitions.size >= this.#settings.maxLifecycleQueue;
  }

  add(transition: Transition): void {
    this.#transitions.add(transition);
  }

  remove(transition: Transition): void {
    this.#transitions.delete(transition);
  }

  serve(): void {
    const deadlineMs = this.#clock.now() + this.#settings.lifecycleReserveMillis;
    let unitsLeft = this.#settings.maxLifecycleEntriesPerTick;
    for (const transition of this.#transitions) {
      while (this.#transitions.has(transition)) {
        unitsLeft -= transition.advance(unitsLeft, deadlineMs);
        if (unitsLeft <= 0 || this.#clock.now() >= deadlineMs) return;
      }
    }
  }
}
