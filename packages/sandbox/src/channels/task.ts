import {
  type Call,
  type Failure,
  type FrameLimits,
  isObject,
  type PluginEnd,
  readTaskFrame,
  type Settle,
} from '@yeow/frames';

/** Events that the plugin has not completed are forgotten past this many, the oldest first. */
const MAX_OPEN_EVENTS = 10_000;

/** The `task` channel: frames become calls on the link. */
export class TaskChannel {
  readonly #link: PluginEnd;
  readonly #limits: FrameLimits;
  readonly #callBack: (cb: string, value: unknown) => void;
  /** The events that the plugin has been given, and for each whether the server waits for its completion. */
  readonly #openEvents = new Map<unknown, boolean>();

  /** `callBack` runs one of the plugin's callbacks there and then. */
  constructor(link: PluginEnd, limits: FrameLimits, callBack: (cb: string, value: unknown) => void) {
    this.#link = link;
    this.#limits = limits;
    this.#callBack = callBack;
  }

  send(second: unknown, third: unknown): unknown {
    const { cb, body } = readTaskFrame(second, third, this.#limits);
    if (cb === undefined) return Array.isArray(body) ? body.map((item) => this.#callSync(item)) : this.#callSync(body);

    const settle: Settle = (result) => this.#callBack(cb, result);
    if (Array.isArray(body)) this.#callAll(body, settle);
    else this.#call(body, settle);
    return null;
  }

  /** Notes a value on its way to a callback, in case it is an event. Returns the event's id. */
  expectCompletion(value: unknown, isPrompt: boolean): string | undefined {
    if (!isObject(value) || typeof value._eventId !== 'string') return undefined;
    if (this.#openEvents.size >= MAX_OPEN_EVENTS) this.#openEvents.delete(this.#openEvents.keys().next().value);
    this.#openEvents.set(value._eventId, isPrompt);
    return value._eventId;
  }

  /** Completes an event on behalf of a handler that cannot. */
  complete(eventId: string): void {
    this.#completeAtOnce({ type: 'event.complete', params: { eventId }, priority: 'normal', bytes: 0 });
  }

  #call(item: Call | Failure, settle: Settle): void {
    if ('err' in item) this.#link.defer(settle, item);
    else this.#link.call(item, settle);
  }

  #callAll(items: readonly (Call | Failure)[], settle: Settle): void {
    const results: unknown[] = new Array(items.length).fill(null);
    let left = items.length;
    if (left === 0) this.#link.defer(settle, results);
    items.forEach((item, index) => {
      this.#call(item, (result) => {
        results[index] = result;
        if (--left === 0) settle(results);
      });
    });
  }

  #callSync(item: Call | Failure): unknown {
    if ('err' in item) return item;
    return (item.type === 'event.complete' && this.#completeAtOnce(item)) || this.#link.callSync(item);
  }

  /** The first completion of an event always succeeds, so there is no result to block for. */
  #completeAtOnce(call: Call): boolean {
    const awaited = this.#openEvents.get(call.params.eventId);
    if (awaited) this.#link.answer(call);
    return this.#openEvents.delete(call.params.eventId);
  }
}
