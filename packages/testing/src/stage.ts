import {
  type Caller,
  type GameTaskName,
  LateReply,
  sharedChecks,
  type TaskParams,
  type TaskResult,
  Turns,
} from '@yeow/catalogue';
import { type Engine, Stepper } from '@yeow/engine';
import type { ServerOptions } from './server-types.ts';
import { engineSettings } from './settings.ts';
import { Transcript } from './transcript.ts';

const TEST: Caller = { name: 'test' };
const SHOWN_ERRORS = 5;

/** The engine under a test's steps, which it takes one at a time. */
export class Stage {
  readonly stepper: Stepper;
  readonly transcript: Transcript;
  /** By UUID. */
  readonly operators = new Set<string>();
  isClosed = false;
  readonly #allowsErrors: boolean;
  readonly #turns = new Turns();
  #errorsSeen = 0;

  constructor(options: ServerOptions) {
    const { seed = 1, date = new Date('2030-01-01T00:00:00Z'), hangTimeoutMs = 10_000 } = options;
    if (Number.isNaN(date.getTime())) throw new RangeError('date must be a valid Date.');
    const { operators } = this;
    this.#allowsErrors = options.allowErrors ?? false;
    this.transcript = new Transcript(options.onLog);
    this.stepper = new Stepper({
      settings: engineSettings(options, hangTimeoutMs),
      operators: {
        has: (uuid) => operators.has(uuid),
        add: async ({ uuid }) => void operators.add(uuid),
        remove: async (uuid) => void operators.delete(uuid),
      },
      log: this.transcript,
      seed,
      startsAtMs: date.getTime(),
      hangTimeoutMs,
    });
  }

  get engine(): Engine {
    return this.stepper.engine;
  }

  /** Rejects if the work does, or if an error has been logged since the last step. */
  async step<T>(work: () => T | Promise<T>): Promise<T> {
    const { errors } = this.transcript;
    const { result, logged } = await this.#turns.take(async () => {
      if (this.isClosed) throw new Error('This server has been closed. Is an await missing before an earlier step?');
      const [result] = await Promise.allSettled([(async () => work())()]);
      // Or players would see what plugins have done since the tick, to a sidebar or a menu, only after the next one.
      if (!this.isClosed) this.engine.game.flush();
      const logged = errors.slice(this.#errorsSeen);
      this.#errorsSeen = errors.length;
      return { result, logged };
    });
    // Made here, after an await, so that its stack leads to the test's own line.
    if (logged.length > 0 && !this.#allowsErrors) throw new Error(describe(logged));
    if (result.status === 'rejected') throw result.reason;
    return result.value;
  }

  /** Runs a task, and as many ticks as it needs. To be called within a step. */
  async run<T extends GameTaskName>(type: T, params: TaskParams<T>, caller = TEST): Promise<TaskResult<T>> {
    const outcome = this.#handle(type, params, caller);
    const result = await this.stepper.during(Promise.resolve(outcome instanceof LateReply ? outcome.result : outcome));
    return structuredClone(result === undefined ? true : result) as TaskResult<T>;
  }

  #handle(type: GameTaskName, given: object, caller: Caller): unknown {
    const { tasks } = this.engine.game.host;
    if (!Object.hasOwn(tasks, type))
      throw new Error(`The game has no task ${JSON.stringify(type)}. See docs/tasks.md.`);
    // As over the wire. The check fills in defaults.
    const params = JSON.parse(JSON.stringify(given));
    const problem = sharedChecks().params[type](params);
    if (problem !== undefined) throw new Error(`${type}: ${problem}`);
    return tasks[type](params as never, caller);
  }
}

function describe(errors: readonly string[]): string {
  const more = errors.length > SHOWN_ERRORS ? [`(and ${errors.length - SHOWN_ERRORS} more)`] : [];
  // A test runner takes lines of this form for the error's own frames, and drops those of files that it cannot find.
  return [...errors.slice(0, SHOWN_ERRORS), ...more].join('\n').replace(/^(\s+)at /gm, '$1in ');
}
