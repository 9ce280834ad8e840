import {
  type Caller,
  type Checks,
  type GameHost,
  type GameTaskName,
  LateReply,
  type Log,
  TaskError,
} from '@yeow/catalogue';
import { type ScriptRun, WorkRefused } from '@yeow/scheduler';
import type { Requests } from '@yeow/script-api';
import { refusal } from '../link/protocol.ts';
import { alwaysWaits, awaitsChunks, requireCallable } from './named-tasks.ts';

/** A fault that repeats with every call is logged this often. */
const WARNING_COOLDOWN_MS = 60_000;

async function outcomeOf(start: () => unknown): Promise<unknown> {
  const result = start();
  const value = await (result instanceof LateReply ? result.result : result);
  return value === undefined ? true : value;
}

/** Serves one run's world calls with the handlers of plugins' tasks. */
export class Tasks {
  readonly #host: GameHost;
  readonly #checks: Checks;
  readonly #caller: Caller;
  readonly #warn: (message: string) => void;
  #nextWarningAtMs = 0;

  constructor(host: GameHost, checks: Checks, caller: Caller, warn: Log['warn']) {
    this.#host = host;
    this.#checks = checks;
    this.#caller = caller;
    this.#warn = warn;
  }

  requests(run: ScriptRun): Pick<Requests, 'task' | 'tasks' | 'taskLater' | 'namedTask' | 'namedTaskLater'> {
    const promised = (start: () => unknown): number => {
      const id = run.expect();
      const settle = (reply: string): void => run.settle(id, reply);
      void outcomeOf(start).then(
        (value) => settle(JSON.stringify({ value })),
        (error) => settle(this.refusalOf(error)),
      );
      return id;
    };
    return {
      task: (type, params) => this.#now(type, params),
      tasks: (calls) => calls.map(([type, params]) => this.#now(type, params)),
      taskLater: (type, params) => promised(() => this.#handle(type, params)),
      namedTask: (type, params) => {
        requireCallable(type, params);
        if (alwaysWaits(type)) throw new TaskError(`${type} has to wait. Await callTaskAsync instead.`);
        return this.#now(type, params);
      },
      namedTaskLater: (type, params) =>
        promised(() => {
          requireCallable(type, params);
          const handle = () => this.#handle(type, params);
          return awaitsChunks(type) ? handle() : this.#host.atOnce(handle);
        }),
    };
  }

  /** The reply to a request that threw. */
  refusalOf(error: unknown): string {
    if (error instanceof TaskError) return refusal(error.type, error.message);
    if (error instanceof WorkRefused) return refusal('RejectedExecutionException', error.message);
    this.#report(`A call met a bug in Yeow: ${error instanceof Error ? error.stack : error}`);
    return refusal('IllegalStateException', `The call met a bug in Yeow: ${error}`);
  }

  #now(type: string, params: object): unknown {
    const result = this.#host.atOnce(() => this.#handle(type, params));
    if (!(result instanceof Promise || result instanceof LateReply)) return result === undefined ? true : result;
    const later: Promise<unknown> = result instanceof LateReply ? result.result : result;
    later.catch((error) => this.#report(`${type} failed after it had returned: ${error}`));
    if (result instanceof LateReply) return true;
    throw new TaskError(`${type} has to wait, which a synchronous call cannot do.`, 'IllegalStateException');
  }

  #handle(name: string, params: object): unknown {
    if (!Object.hasOwn(this.#host.tasks, name)) throw new TaskError(`Unknown: ${name}`);
    const type = name as GameTaskName;
    const problem = this.#checks.params[type](params);
    if (problem !== undefined) throw new TaskError(`${type}: ${problem}`);
    return this.#host.tasks[type](params as never, this.#caller);
  }

  #report(message: string): void {
    if (performance.now() < this.#nextWarningAtMs) return;
    this.#nextWarningAtMs = performance.now() + WARNING_COOLDOWN_MS;
    this.#warn(message);
  }
}
