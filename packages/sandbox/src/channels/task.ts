import {
  type Call,
  type Failure,
  type FrameLimits,
  isObject,
  type PluginEnd,
  readTaskFrame,
  type Settle,
} from '@yeow/frames';
import type { Pulse } from '../pulse.ts';

/** Events that the plugin has not completed are forgotten past this many, the oldest first. */
const MAX_OPEN_EVENTS = 10_000;

/** The `task` channel: frames become calls on the link. */
export class TaskChannel {
  readonly #link: PluginEnd;
  readonly #limits: FrameLimits;
  readonly #pulse: Pulse;
  readonly #settlerOf: (cb: string) => Settle;
  /** The events that the plugin has been given, and for each whether the server waits for its completion. */
  readonly #openEvents = new Map<unknown, boolean>();
  /** For each completer, how many requests it has yet to answer. */
  readonly #openRequests = new Map<unknown, number>();

  /** `settlerOf` gives a function that runs the callback with that id. */
  constructor(link: PluginEnd, limits: FrameLimits, pulse: Pulse, settlerOf: (cb: string) => Settle) {
    this.#link = link;
    this.#limits = limits;
    this.#pulse = pulse;
    this.#settlerOf = settlerOf;
  }

  send(second: unknown, third: unknown): unknown {
    const { cb, body } = readTaskFrame(second, third, this.#limits);
    if (cb === undefined) return Array.isArray(body) ? body.map((item) => this.#callSync(item)) : this.#callSync(body);

    const settle = this.#settlerOf(cb);
    if (Array.isArray(body))
      this.#link.callAll(
        body.map((item) => this.#inLane(item)),
        settle,
      );
    else this.#link.call(this.#inLane(body), settle);
    return null;
  }

  /** Notes a value on its way to a callback, in case it asks for an answer. Returns its id if it is an event. */
  expectAnswer(cb: string, value: unknown, isPrompt: boolean): string | undefined {
    if (!isObject(value)) return undefined;
    if ('_requestId' in value) this.#openRequests.set(cb, (this.#openRequests.get(cb) ?? 0) + 1);
    if (typeof value._eventId !== 'string') return undefined;
    if (this.#openEvents.size >= MAX_OPEN_EVENTS) this.#openEvents.delete(this.#openEvents.keys().next().value);
    this.#openEvents.set(value._eventId, isPrompt);
    return value._eventId;
  }

  /** Completes an event on behalf of a handler that cannot. */
  complete(eventId: string): void {
    this.#completeAtOnce({ type: 'event.complete', params: { eventId }, lane: 'control', bytes: 0 });
  }

  #callSync(item: Call | Failure): unknown {
    if ('err' in item) return item;
    if (item.type === 'event.complete' && this.#completeAtOnce(item)) return true;
    return this.#pulse.waitFor(() => this.#link.callSync(this.#inLane(item)));
  }

  /** The control lane is outside the budget, so it takes only answers that were asked for. Others queue as tasks. */
  #inLane<T extends Call | Failure>(item: T): T {
    return 'err' in item || !this.#takeQuestion(item) ? item : { ...item, lane: 'control' };
  }

  #takeQuestion({ type, params }: Call): boolean {
    if (type === 'event.complete') return this.#openEvents.delete(params.eventId);
    const open = type === 'command.tabComplete' ? this.#openRequests.get(params.callbackId) : undefined;
    if (open === undefined) return false;
    if (open > 1) this.#openRequests.set(params.callbackId, open - 1);
    else this.#openRequests.delete(params.callbackId);
    return true;
  }

  /** The first completion of an event always succeeds, so there is no result to block for. */
  #completeAtOnce(call: Call): boolean {
    const awaited = this.#openEvents.get(call.params.eventId);
    if (awaited) this.#link.answer(call);
    return this.#openEvents.delete(call.params.eventId);
  }
}
