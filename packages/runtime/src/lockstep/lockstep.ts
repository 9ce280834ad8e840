import { PortTransport } from '@yeow/frames';
import {
  compileWorkerScript,
  LOCKSTEP_ENTRY,
  type SandboxSettings,
  type Simulation,
  type WorkerScript,
} from '@yeow/sandbox';
import { type Clock, systemClock } from '@yeow/scheduler';
import { type StartThread, startWorker, type Thread } from '../plugins/thread.ts';
import { INSPECTION_MS } from '../watchdog/hang-watch.ts';
import { TIMED_OUT, within } from '../within.ts';
import { Gate } from './gate.ts';

export interface LockstepOptions {
  /** Plugins' timers run on it. */
  readonly clock: Clock;
  readonly simulation: Simulation;
  /** In real time: how long a thread may take over one round. */
  readonly hangTimeoutMs: number;
  /** Hears of each start and end of a thread. The clock should stand still until it is over. */
  onErrand(errand: Promise<unknown>): void;
  /** Hears of a thread that is about to be ended for that, by the name of the plugin that it belongs to. */
  onHang(owner: string, cause: string): void;
}

interface Member {
  readonly owner: string;
  readonly gate: Gate;
  readonly thread: Thread;
  /** Why it was ended, if it hung. */
  cause?: string;
}

let script: Promise<WorkerScript> | undefined;

/**
 * Real threads for plugins, which run only in rounds. In each, all get what has been posted to them, and once all have
 * come to rest, what they have said is passed on in the order of their starts. So every run takes the same course.
 */
export class Lockstep {
  readonly #options: LockstepOptions;
  readonly #script: Promise<WorkerScript>;
  readonly #members = new Set<Member>();
  /** How many threads there have been of each name. */
  readonly #starts = new Map<string, number>();

  constructor(options: LockstepOptions) {
    this.#options = options;
    // Now, so that it is made while the game is. The start of a thread reports a failure.
    script ??= compileWorkerScript(LOCKSTEP_ENTRY);
    script.catch(() => {});
    this.#script = script;
  }

  /** Whether a round would do anything. */
  get hasTraffic(): boolean {
    return this.#members.values().some(({ gate }) => gate.hasTraffic);
  }

  /** Whether the runtime is waiting for any thread. */
  get isAwaited(): boolean {
    return this.#members.values().some(({ gate }) => gate.isAwaited);
  }

  readonly startThread: StartThread = (settings) => {
    const starting = this.#script.then((compiled) => this.#start(compiled, settings));
    this.#options.onErrand(starting);
    return starting;
  };

  async round(): Promise<void> {
    const members = [...this.#members];
    await Promise.all(members.map((member) => this.#run(member)));
    for (const { gate } of members) gate.deliver();
  }

  #start(compiled: WorkerScript, settings: SandboxSettings): Thread {
    const { clock, simulation, onErrand } = this.#options;
    const earlier = this.#starts.get(settings.plugin.name) ?? 0;
    this.#starts.set(settings.plugin.name, earlier + 1);
    let gate!: Gate;
    const thread = startWorker(compiled, settings, {
      // Or a plugin would draw the same numbers after a reload as before it.
      data: { simulation: { ...simulation, seed: simulation.seed + earlier } },
      connect(channel) {
        gate = new Gate(new PortTransport(channel), clock);
        return gate;
      },
      explainEnd: () => member.cause,
    });
    const member: Member = { owner: settings.owner, gate, thread };
    this.#members.add(member);
    void thread.ended.then(() => {
      this.#members.delete(member);
      gate.close();
    });
    return {
      transport: thread.transport,
      control: thread.control,
      ended: thread.ended,
      [Symbol.asyncDispose]() {
        const ending = Promise.all([thread[Symbol.asyncDispose](), thread.ended]).then(() => {});
        onErrand(ending);
        return ending;
      },
    };
  }

  /** The watchdog goes by the clock, which stands still meanwhile. So a round has a limit of its own. */
  async #run(member: Member): Promise<void> {
    const { hangTimeoutMs } = this.#options;
    const round = member.gate.send();
    // On a busy machine, that alone can take longer than a short limit.
    if (member.gate.isBooting) return round;
    while (round && (await within(systemClock, hangTimeoutMs, round)) === TIMED_OUT) {
      const { stack = '', isAtBreakpoint } =
        (await member.thread.vitals?.inspect(AbortSignal.timeout(INSPECTION_MS))) ?? {};
      if (isAtBreakpoint) continue;
      member.cause = `it hung for ${hangTimeoutMs / 1000} s, in an endless loop or promise chain.\n${stack}`.trimEnd();
      this.#options.onHang(member.owner, member.cause);
      await member.thread[Symbol.asyncDispose]();
    }
  }
}
