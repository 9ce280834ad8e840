import type { ToHost, ToPlugin, Transport } from '@yeow/frames';
import type { Endpoint } from 'comlink';
import type { Timers } from '../channels/timer.ts';
import type { Order, Report, Word } from './messages.ts';

/** What Node calls a turn of the inbox or the disk queue that is due, and a file operation under way. */
const OWN_WORK = /^(Immediate|FSReq|CloseReq)/;

/**
 * A plugin thread's side of lock-step. It is given its orders a list at a time, and says nothing until it has done all
 * that they lead to. So what it says depends on those orders alone, and not on how threads are scheduled.
 */
export class Follower {
  readonly transport: Transport<ToPlugin, ToHost>;
  readonly timers: Timers;
  readonly endpoint: Endpoint;
  readonly #line: Transport<Order[], Report>;
  readonly #alarms = new Map<number, () => void>();
  /** Those for the link that came while it was blocked, and is yet to take. */
  readonly #untaken: ToPlugin[] = [];
  #receive: (message: ToPlugin) => void = () => {};
  #control: (event: { data: unknown }) => void = () => {};
  #words: Word[] = [];
  #rounds = 0;
  #lastAlarm = 0;
  #errands = 0;
  #isWatching = false;

  constructor(line: Transport<Order[], Report>, now: () => number) {
    this.#line = line;
    this.transport = {
      unread: 0,
      listen: (receive) => {
        this.#receive = receive;
      },
      post: (message) => this.#say(['link', message]),
      take: () => this.#untaken.shift(),
      wait: (timeoutMs) => this.#block(timeoutMs),
      [Symbol.dispose]: () => line[Symbol.dispose](),
    };
    this.timers = { now, after: (delayMs, action) => this.#setAlarm(delayMs, action) };
    this.endpoint = {
      postMessage: (message) => this.#say(['control', message]),
      addEventListener: (_type: string, listener: (event: { data: unknown }) => void) => {
        this.#control = listener;
      },
      removeEventListener: () => {},
    };
    line.listen((orders) => {
      this.#rounds++;
      for (const order of orders) this.#obey(order);
      this.#reportWhenIdle();
    });
  }

  /** Work on another thread, which Node does not list. */
  readonly onErrand = (errand: Promise<unknown>): void => {
    const end = (): void => void this.#errands--;
    this.#errands++;
    errand.then(end, end);
  };

  #obey(order: Order): void {
    if (order[0] === 'link') this.#receive(order[1]);
    else if (order[0] === 'control') this.#control({ data: order[1] });
    else {
      const action = this.#alarms.get(order[1]);
      this.#alarms.delete(order[1]);
      action?.();
    }
  }

  #setAlarm(delayMs: number, action: () => void): Disposable {
    const alarm = ++this.#lastAlarm;
    this.#alarms.set(alarm, action);
    // As with Node's own timers. A chain of them with no delay would keep time from passing.
    this.#say(['set', alarm, Math.max(1, delayMs)]);
    return { [Symbol.dispose]: () => void (this.#alarms.delete(alarm) && this.#say(['clear', alarm])) };
  }

  /** A socket can wake the plugin between two rounds, and what it then says is reported too. */
  #say(word: Word): void {
    this.#words.push(word);
    this.#reportWhenIdle();
  }

  #reportWhenIdle(): void {
    if (this.#isWatching) return;
    setImmediate(this.#look);
    this.#isWatching = true;
  }

  readonly #look = (): void => {
    if (this.#errands > 0 || process.getActiveResourcesInfo().some((kind) => OWN_WORK.test(kind))) {
      setImmediate(this.#look);
      return;
    }
    this.#isWatching = false;
    this.#report();
  };

  #report(): void {
    this.#line.post({ rounds: this.#rounds, words: this.#words });
    this.#words = [];
  }

  /** In a sync call, only the link may be served. The rest waits for the event loop. */
  #block(timeoutMs: number): void {
    const deadline = this.#setAlarm(timeoutMs, () => {});
    this.#report();
    let orders = this.#line.take();
    for (; !orders; orders = this.#line.take()) this.#line.wait(Number.POSITIVE_INFINITY);
    this.#rounds++;
    for (const order of orders) {
      if (order[0] === 'link') this.#untaken.push(order[1]);
      else setImmediate(() => this.#obey(order));
    }
    deadline[Symbol.dispose]();
    this.#reportWhenIdle();
  }
}
