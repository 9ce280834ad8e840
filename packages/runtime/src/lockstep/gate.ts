import type { ToHost, ToPlugin, Transport } from '@yeow/frames';
import type { Order, Report } from '@yeow/sandbox';
import type { Clock } from '@yeow/scheduler';
import type { Endpoint } from 'comlink';

/** Stands between the runtime and one thread. Nothing passes, either way, but when it is told to let it. */
export class Gate {
  readonly transport: Transport<ToHost, ToPlugin>;
  readonly endpoint: Endpoint;
  readonly #line: Transport<Report, Order[]>;
  readonly #clock: Clock;
  readonly #alarms = new Map<number, Disposable>();
  #receive: (message: ToHost) => void = () => {};
  #control: (event: { data: unknown }) => void = () => {};
  #orders: Order[] = [];
  #reports: Report[] = [];
  #rounds = 0;
  #openCalls = 0;
  #answered: (() => void) | undefined;
  #isClosed = false;

  constructor(line: Transport<Report, Order[]>, clock: Clock) {
    this.#line = line;
    this.#clock = clock;
    this.transport = {
      unread: 0,
      listen: (receive) => {
        this.#receive = receive;
      },
      // Copied now, as a port would: it may point into the game's state.
      post: (message) => void this.#orders.push(['link', structuredClone(message)]),
      take: () => undefined,
      wait: () => {},
      [Symbol.dispose]: () => line[Symbol.dispose](),
    };
    this.endpoint = {
      postMessage: (message) => {
        this.#openCalls++;
        this.#orders.push(['control', message]);
      },
      addEventListener: (_type: string, listener: (event: { data: unknown }) => void) => {
        this.#control = listener;
      },
      removeEventListener: () => {},
    };
    line.listen((report) => {
      this.#reports.push(report);
      if (report.rounds === this.#rounds) this.#answered?.();
    });
  }

  get hasTraffic(): boolean {
    return !this.#isClosed && this.#orders.length + this.#reports.length > 0;
  }

  /** Whether the thread is yet to answer its first orders, in which it runs none of the plugin's code. */
  get isBooting(): boolean {
    return this.#rounds <= 1;
  }

  /** Whether the runtime has asked the thread to start, load or the like, and has no answer yet. */
  get isAwaited(): boolean {
    return this.#openCalls > 0;
  }

  /** Gives the thread its orders. Resolves once it has carried them out, or is gone. Undefined if there are none. */
  send(): Promise<void> | undefined {
    if (this.#isClosed || this.#orders.length === 0) return undefined;
    this.#rounds++;
    this.#line.post(this.#orders);
    this.#orders = [];
    return new Promise((resolve) => {
      this.#answered = resolve;
    });
  }

  /** Passes on what the thread has said. */
  deliver(): void {
    const words = this.#reports.flatMap((report) => report.words);
    this.#reports = [];
    for (const word of words) {
      if (word[0] === 'link') this.#receive(word[1]);
      else if (word[0] === 'control') this.#answer(word[1]);
      else if (word[0] === 'set') this.#setAlarm(word[1], word[2]);
      else this.#clearAlarm(word[1]);
    }
  }

  /** The thread has ended. */
  close(): void {
    this.#isClosed = true;
    this.deliver();
    for (const alarm of this.#alarms.keys()) this.#clearAlarm(alarm);
    this.#answered?.();
  }

  #answer(data: unknown): void {
    this.#openCalls--;
    this.#control({ data });
  }

  #setAlarm(alarm: number, delayMs: number): void {
    const ring = (): void => {
      this.#alarms.delete(alarm);
      this.#orders.push(['ring', alarm]);
    };
    this.#alarms.set(alarm, this.#clock.after(delayMs, ring));
  }

  #clearAlarm(alarm: number): void {
    this.#alarms.get(alarm)?.[Symbol.dispose]();
    this.#alarms.delete(alarm);
  }
}
