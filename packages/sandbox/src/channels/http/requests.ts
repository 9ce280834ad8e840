import type { JsonObject } from '@yeow/frames';
import { loadLibrary } from '../../library.ts';
import type { Answer } from '../channel.ts';
import { BlockingClient } from './blocking-client.ts';
import { type Client, makeClient } from './client.ts';
import { failureOf, type Outcome, readOrder } from './order.ts';

const MAX_IN_FLIGHT = 256;
const SYNC_DEADLINE_MS = 60_000;
const ASYNC_DEADLINE_MS = 600_000;

/** An unload waits for a request until it is this old: enough for a last webhook, and nothing for an old long poll. */
const DRAINED_AGE_MS = 2000;

interface Flight {
  readonly cb: string;
  readonly startedAtMs: number;
  readonly canceller: AbortController;
  readonly landed: Promise<void>;
}

/** The requests that one plugin makes. */
export class Requests {
  readonly #userAgent: string;
  readonly #answer: Answer;
  readonly #blocking = new BlockingClient();
  readonly #flights = new Set<Flight>();
  #client: Client | undefined;

  constructor(userAgent: string, answer: Answer) {
    this.#userAgent = userAgent;
    this.#answer = answer;
  }

  perform(args: JsonObject): Outcome {
    try {
      return named(args, this.#blocking.perform(readOrder(args, this.#userAgent, SYNC_DEADLINE_MS)));
    } catch (error) {
      return failureOf(args, (error as Error).message);
    }
  }

  start(args: JsonObject, cb: string): void {
    try {
      if (this.#flights.size >= MAX_IN_FLIGHT) {
        throw new Error(`a plugin can have ${MAX_IN_FLIGHT} requests in flight. Await some before making more`);
      }
      const order = readOrder(args, this.#userAgent, ASYNC_DEADLINE_MS);
      this.#client ??= makeClient(loadLibrary('undici'));
      const canceller = new AbortController();
      const landed = this.#client(order, canceller.signal).then((outcome) => {
        this.#flights.delete(flight);
        this.#answer(cb, named(args, outcome));
      });
      const flight: Flight = { cb, startedAtMs: performance.now(), canceller, landed };
      this.#flights.add(flight);
    } catch (error) {
      this.#answer(cb, failureOf(args, (error as Error).message));
    }
  }

  /** The request's callback then gets a failure. */
  abort(cb: string): void {
    for (const flight of this.#flights) if (flight.cb === cb) flight.canceller.abort();
  }

  async drain(): Promise<void> {
    const waits = [...this.#flights].map(({ startedAtMs, landed }) => {
      const leftMs = Math.max(0, startedAtMs + DRAINED_AGE_MS - performance.now());
      return Promise.race([landed, new Promise((resolve) => setTimeout(resolve, leftMs))]);
    });
    await Promise.all(waits);
  }
}

function named(args: JsonObject, outcome: Outcome): Outcome {
  return 'err' in outcome ? failureOf(args, outcome.err) : outcome;
}
