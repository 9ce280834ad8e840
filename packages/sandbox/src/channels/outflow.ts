import { describeLimit, isObject, type JsonObject, MAX_MESSAGES, Sequence } from '@yeow/frames';
import type { ChannelContext } from './channel.ts';
import { channelCall } from './replies.ts';

/** A refusal that nobody reads is logged, but no more often than this. */
const WARNING_COOLDOWN_MS = 60_000;

/** Calls that keep their order and that nothing waits for: published events, and a worker's messages. */
export class Outflow {
  readonly sequence: Sequence;
  readonly #context: ChannelContext;
  readonly #things: string;
  #quietUntilMs = Number.NEGATIVE_INFINITY;

  constructor(context: ChannelContext, things: string) {
    this.sequence = new Sequence(context.link);
    this.#context = context;
    this.#things = things;
  }

  /** Throws if too much is waiting already. */
  send(type: string, params: JsonObject): void {
    if (this.sequence.isAt(MAX_MESSAGES)) {
      const problem = `${type} was refused: ${describeLimit(MAX_MESSAGES, this.#things)} are waiting. Send fewer.`;
      this.#warn(problem);
      throw new Error(problem);
    }
    this.sequence.call(channelCall(type, params), (outcome) => {
      if (isObject(outcome) && outcome.task) this.#warn(String(outcome.err));
    });
  }

  #warn(problem: string): void {
    const { timers, log, settings } = this.#context;
    if (timers.now() < this.#quietUntilMs) return;
    this.#quietUntilMs = timers.now() + WARNING_COOLDOWN_MS;
    log.write('warn', `[${settings.plugin.name}] ${problem}`);
  }
}
