import { describeLimit, type Failure, MAX_MESSAGES } from '@yeow/frames';
import type { Commons } from '../plugins/commons.ts';
import type { Departure } from '../plugins/facility.ts';
import { Instance, type InstanceSpec } from '../plugins/instance.ts';
import { Mailbox } from '../tasks/mailbox.ts';
import { withinBarringPauses } from '../watchdog/pauses.ts';
import { TIMED_OUT, within } from '../within.ts';
import { Agenda } from './agenda.ts';

const START_TIMEOUT_MS = 5000;
/** Load hooks may take longer, but one of them may be waiting for a message that is queued behind the `load`. */
const LOAD_GRACE_MS = 2000;
/** For a worker to read the messages that were posted before its `unload`. */
const LAST_MESSAGES_MS = 2000;

/** Outcomes join the worker's messages even when those are at their limit. */
const MAX_UNREAD_BY_PARENT = { count: 2 * MAX_MESSAGES.count, bytes: 2 * MAX_MESSAGES.bytes };

const NOT_LOADED: Failure = { err: 'worker not loaded' };

export type Outcome = Failure | true;

export interface Family {
  readonly parent: Instance;
  readonly commons: Commons;
  /** Why no further worker may start, if none may. */
  crowding(): Failure | undefined;
  /** The spec for a new instance of the slot's worker. */
  specOf(slot: Slot, code: string): InstanceSpec;
}

interface Run {
  readonly instance: Instance;
  readonly messages: Mailbox<'worker'>;
}

/** One named worker of a plugin, through its loads and unloads. Its operations run one at a time, in order. */
export class Slot {
  readonly name: string;
  /** Its messages and the outcomes of its operations share this, so that they arrive in the order they came about. */
  readonly toParent: Mailbox<'worker'>;
  readonly #family: Family;
  readonly #agenda: Agenda;
  #isClosed = false;
  #run: Run | undefined;
  #starting: Instance | undefined;
  #isLoading = false;
  /** The instance that failed last, until all that it held is free. */
  #clearing: Promise<void> | undefined;

  constructor(name: string, family: Family) {
    this.name = name;
    this.#family = family;
    this.#agenda = new Agenda(family.commons.clock);
    this.toParent = new Mailbox(family.parent.connection, 'worker');
  }

  get isRunning(): boolean {
    return this.#isLoading || this.#run !== undefined;
  }

  /** Returns a refusal, or else the outcome follows under `ticket`. */
  enqueue(ticket: number, bytes: number, operation: () => Outcome | Promise<Outcome>): Failure | null {
    if (this.#agenda.isAt(MAX_MESSAGES) || this.toParent.isAt(MAX_UNREAD_BY_PARENT)) return this.#tooFarBehind();
    const reply = (outcome: Outcome): undefined =>
      void this.toParent.post({ kind: 'reply', ticket, json: JSON.stringify(outcome) });
    this.#agenda.push(bytes, () => {
      const outcome = operation();
      return outcome instanceof Promise ? outcome.then(reply) : reply(outcome);
    });
    return null;
  }

  post(json: string): Outcome {
    if (!this.#run) return NOT_LOADED;
    if (this.#run.messages.isAt(MAX_MESSAGES)) return this.#tooFarBehind();
    this.#run.messages.post({ kind: 'message', name: this.name, json });
    return true;
  }

  async load(code: string): Promise<Outcome> {
    return this.#run ? true : (this.#family.crowding() ?? this.#replace(code));
  }

  async reload(code: string): Promise<Outcome> {
    return this.#run ? this.#replace(code) : NOT_LOADED;
  }

  async unload(departure: Departure): Promise<true> {
    const run = this.#run;
    if (run) {
      const read = new Promise<void>((resolve) => run.messages.post({ kind: 'marker' }, resolve));
      await within(this.#family.commons.clock, LAST_MESSAGES_MS, Promise.race([read, run.instance.failed]));
      this.#run = undefined;
      await run.instance.stop(departure);
    }
    await this.#clearing;
    // A worker that has failed leaves its guards standing, until it is back or is no longer wanted.
    if (departure === 'unloaded') this.#family.parent.spec.guards.lift(this.#fullName);
    return true;
  }

  /** Ends the worker for good, after the messages that wait for it. */
  close(departure: Departure): Promise<void> {
    this.#isClosed = true;
    void this.#starting?.stop(departure);
    return new Promise((resolve) => this.#agenda.push(0, () => this.unload(departure).then(() => resolve())));
  }

  async #replace(code: string): Promise<Outcome> {
    if (this.#isClosed) return { err: 'plugin unloaded' };
    this.#isLoading = true;
    const cause = await this.#start(code).catch(String);
    if (cause !== undefined) await this.#starting?.stop('replaced');
    this.#isLoading = false;
    this.#starting = undefined;
    if (cause === undefined) return true;
    const err = `Worker ${this.#fullName} was not loaded: ${cause}`;
    if (!this.#isClosed) this.#family.parent.connection.warn(`start of worker ${this.name}`, err);
    return { err };
  }

  /** Resolves to why it failed, if it did. A syntax error leaves the running version as it is. */
  async #start(code: string): Promise<string | undefined> {
    const { commons } = this.#family;
    const instance = await Instance.spawn(this.#family.specOf(this, code), commons);
    this.#starting = instance;
    const mistake = await instance.compile();
    if (mistake !== undefined) return mistake;
    await this.unload('replaced');
    if (this.#isClosed) return 'plugin unloaded';

    const failure = await withinBarringPauses(commons.clock, START_TIMEOUT_MS, instance.start(), () => [
      instance.pause,
    ]);
    if (failure === TIMED_OUT) return `it was still starting after ${START_TIMEOUT_MS / 1000} s.`;
    if (failure !== undefined) return failure;
    const loaded = await within(commons.clock, LOAD_GRACE_MS, instance.load());
    if (typeof loaded === 'string') return loaded;
    this.#adopt(instance);
    return undefined;
  }

  #adopt(instance: Instance): void {
    const run: Run = { instance, messages: new Mailbox(instance.connection, 'worker', () => this.#run === run) };
    this.#run = run;
    void instance.failed.then((cause) => {
      if (this.#run === run) this.#run = undefined;
      this.#clearing = instance.stop('replaced');
      this.#family.parent.connection.warn(
        `end of worker ${this.name}`,
        `Worker ${this.#fullName} has stopped: ${cause}`,
      );
    });
  }

  get #fullName(): string {
    return `${this.#family.parent.name}.${this.name}`;
  }

  #tooFarBehind(): Failure {
    return {
      err: `Worker ${this.#fullName} is too far behind: ${describeLimit(MAX_MESSAGES, 'messages')} are unread.`,
    };
  }
}
