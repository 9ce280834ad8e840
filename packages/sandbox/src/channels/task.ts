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
  readonly #settlerOf: (cb: string) => Settle;
  /** The events that the plugin has been given, and for each whether the server waits for its completion. */
  readonly #openEvents = new Map<unknown, boolean>();

  /** `settlerOf` gives a function that runs the callback with that id. */
  constructor(link: PluginEnd, limits: FrameLimits, settlerOf: (cb: string) => Settle) {
    this.#link = link;
    this.#limits = limits;
    this.#settlerOf = settlerOf;
  }

  send(second: unknown, third: unknown): unknown {
    const { cb, body } = readTaskFrame(second, third, this.#limits);
    if (cb === undefined) return Array.isArray(body) ? body.map((item) => this.#callSync(item)) : this.#callSync(body);

    const settle = this.#settlerOf(cb);
    if (Array.isArray(body)) this.#link.callAll(body, settle);
    else this.#link.call(body, settle);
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
