/** A thread that was asleep gets this many spins to wake. On a virtual machine, that can take several. */
const SPINS_TO_WAKE = 4;
const MAX_SKIPS = 255;

/** The other thread, as far as it can be seen. */
export interface Peer {
  hasWoken(): boolean;
  hasAnswered(): boolean;
}

/**
 * Watches for an answer for a moment, which is ten times faster than sleeping until it comes. While both threads share
 * a core, watching only keeps the other from waking, so each such failure doubles the number of waits that go without.
 */
export class Spinner {
  readonly #spinMs: number;
  readonly #peer: Peer;
  #skips = 0;
  #nextSkips = 0;

  constructor(spinUs: number, peer: Peer) {
    this.#spinMs = spinUs / 1000;
    this.#peer = peer;
  }

  /** Returns whether the answer has come. */
  watch(): boolean {
    if (this.#spinMs === 0 || this.#skips-- > 0) return false;
    const peer = this.#peer;
    for (const endMs = performance.now() + SPINS_TO_WAKE * this.#spinMs; !peer.hasWoken(); ) {
      if (performance.now() < endMs) continue;
      this.#skips = this.#nextSkips;
      this.#nextSkips = Math.min(2 * this.#nextSkips + 1, MAX_SKIPS);
      return false;
    }
    this.#nextSkips >>= 1;
    for (const endMs = performance.now() + this.#spinMs; !peer.hasAnswered(); ) {
      if (performance.now() >= endMs) return false;
    }
    return true;
  }
}
