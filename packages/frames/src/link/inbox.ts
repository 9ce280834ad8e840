/** The worker goes back to its event loop this often, or its timers and sockets would starve. */
const TURN_MS = 2;

/** Reading the clock costs more than most deliveries, so it is read once in this many. */
const DELIVERIES_PER_CLOCK_READ = 32;

export interface Delivery {
  deliver(): void;
}

/**
 * Delivers one thing at a time, never from within the plugin's own code, and lets all microtasks run before the next.
 */
export class Inbox {
  readonly #refill: () => void;
  #waiting: (Delivery | undefined)[] = [];
  #next = 0;
  #running = false;
  #turnEndsAtMs = 0;
  #deliveries = 0;

  /** `refill` is called when the plugin has had everything. It may push more. */
  constructor(refill: () => void) {
    this.#refill = refill;
  }

  get isEmpty(): boolean {
    return this.#next === this.#waiting.length;
  }

  push(delivery: Delivery): void {
    this.#waiting.push(delivery);
  }

  /** Makes sure that deliveries, or at least `refill`, follow once the code that is running has finished. */
  start(): void {
    if (this.#running) return;
    this.#running = true;
    this.#turnEndsAtMs = performance.now() + TURN_MS;
    this.#afterMicrotasks();
  }

  readonly #step = (): void => {
    if (this.isEmpty) {
      this.#waiting = [];
      this.#next = 0;
      this.#refill();
    }
    const delivery = this.#waiting[this.#next];
    if (!delivery) {
      this.#running = false;
      return;
    }
    this.#waiting[this.#next++] = undefined;
    try {
      delivery.deliver();
    } finally {
      const turnIsOver = ++this.#deliveries % DELIVERIES_PER_CLOCK_READ === 0 && performance.now() > this.#turnEndsAtMs;
      if (turnIsOver) setImmediate(this.#nextTurn);
      else this.#afterMicrotasks();
    }
  };

  readonly #nextTurn = (): void => {
    this.#turnEndsAtMs = performance.now() + TURN_MS;
    if (this.#next > this.#waiting.length / 2) {
      this.#waiting = this.#waiting.slice(this.#next);
      this.#next = 0;
    }
    this.#step();
  };

  /** Node runs a `nextTick` that a microtask queued only once the microtask queue is empty. */
  #afterMicrotasks(): void {
    void resolved.then(this.#queueStep);
  }

  readonly #queueStep = (): void => process.nextTick(this.#step);
}

const resolved = Promise.resolve();
