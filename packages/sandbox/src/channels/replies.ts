import { type BacklogLimit, type Call, isObject, type JsonObject, type LaneName, type PluginEnd } from '@yeow/frames';
import type { Courier } from './courier.ts';
import type { Timers } from './timer.ts';
import { Unfinished } from './unfinished.ts';

/** A channel's call to the main thread. Its parameters are flat. */
export function channelCall(type: string, params: JsonObject, lane: LaneName = 'normal'): Call {
  let bytes = 0;
  for (const value of Object.values(params)) bytes += typeof value === 'string' ? value.length : 8;
  return { type, params, lane, bytes };
}

/** Leaves out what only a task's failure has. */
export function plainOutcome(outcome: unknown): unknown {
  return isObject(outcome) && outcome.task ? { err: outcome.err } : outcome;
}

/**
 * The callbacks that wait for a reply by parcel. The main thread answers their calls at once, with null unless it
 * refuses, so the wait holds no lane, takes no room in the outbox, and puts off no `drain`.
 */
export class Replies {
  readonly #caller: Pick<PluginEnd, 'call'>;
  readonly #courier: Courier;
  readonly #waiting = new Unfinished<number, { cb: string | undefined; bytes: number }>();
  #bytes = 0;
  #lastTicket = 0;

  constructor(link: PluginEnd, courier: Courier, caller: Pick<PluginEnd, 'call'> = link) {
    this.#caller = caller;
    this.#courier = courier;
    link.onClose((reason) => {
      for (const ticket of this.#waiting.keys()) link.defer(() => this.settle(ticket, JSON.stringify(reason)));
    });
  }

  isAt({ count, bytes }: BacklogLimit): boolean {
    return this.#waiting.size >= count || this.#bytes >= bytes;
  }

  ask(type: string, params: JsonObject, cb: string | undefined): null {
    const ticket = ++this.#lastTicket;
    const call = channelCall(type, { ...params, ticket });
    this.#waiting.set(ticket, { cb, bytes: call.bytes });
    this.#bytes += call.bytes;
    this.#caller.call(call, (refusal) => {
      if (refusal !== null) this.settle(ticket, JSON.stringify(plainOutcome(refusal)));
    });
    return null;
  }

  settle(ticket: number, json: string): void {
    const waiter = this.#waiting.get(ticket);
    if (!waiter) return;
    this.#waiting.delete(ticket);
    this.#bytes -= waiter.bytes;
    if (waiter.cb !== undefined) this.#courier.deliver(waiter.cb, json);
  }

  /** Resolves when all have come, or after `limitMs`. */
  drain(timers: Timers, limitMs: number): Promise<void> {
    return this.#waiting.drain(timers, limitMs);
  }
}
