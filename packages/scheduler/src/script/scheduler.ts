import type { Clock } from '../clock.ts';
import { AfterEvents } from './after-events.ts';
import { TickHistory } from './budget.ts';
import { admissions, MAX_RUNS, snapshot } from './diagnostics.ts';
import { Gate } from './gate.ts';
import type { Guest } from './guest.ts';
import { LifecycleQueue } from './lifecycle.ts';
import { Phase } from './phase.ts';
import { Present } from './present.ts';
import type { Queues, Recorder } from './recorder.ts';
import { Run, type RunParts } from './run.ts';
import type { ScriptRun } from './script-run.ts';
import type { ScriptSettings } from './settings.ts';
import { Slots } from './slots.ts';
import type { Strikes } from './strikes.ts';
import { Timers } from './timers.ts';

/** Decides when each script is entered, and with what. The rules are in docs/script-phase.md. */
export class ScriptScheduler {
  readonly #parts: RunParts;
  readonly #history: TickHistory;
  readonly #gate: Gate;
  readonly #runs = new Set<Run>();
  /** The last of each script, oldest first. */
  readonly #endedRuns = new Map<string, Run>();
  #lastRunNumber = 0;
  #tickStartedAtMs = 0;
  #lateMs = 0;
  /** When this tick's phase was over, or should have been. */
  #overrunFromMs = 0;
  /** What before handlers have taken between the last phase and the tick after it. */
  #carriedMs = 0;

  constructor(clock: Pick<Clock, 'now'>, settings: ScriptSettings, recorder?: Recorder) {
    const present = new Present();
    this.#history = new TickHistory(settings);
    this.#gate = new Gate(present, settings.maxBeforeMillisPerTick, () => this.#blameForRefusal());
    this.#parts = {
      clock,
      settings,
      present,
      recorder,
      timers: new Timers(),
      slots: new Slots(settings.maxOrdinaryQueue),
      events: new AfterEvents(settings),
      lifecycle: new LifecycleQueue(clock, settings),
      onBeforeHandler: (tookMs) => {
        this.#gate.spend(tookMs);
        if (present.openTick > present.tick) this.#carriedMs += tookMs;
      },
      onEnd: (run) => this.#retire(run),
    };
  }

  get currentTick(): number {
    return this.#parts.present.tick;
  }

  open(scriptId: string, guest: Guest, strikes: Strikes): ScriptRun {
    const run = new Run(this.#parts, ++this.#lastRunNumber, scriptId, guest, strikes);
    this.#runs.add(run);
    return run;
  }

  /** The first thing in a tick. */
  beginTick(lateMs = 0): void {
    const { clock, present, timers } = this.#parts;
    this.#tickStartedAtMs = clock.now();
    this.#lateMs = lateMs;
    present.openTick = ++present.tick;
    timers.fire(present.tick);
    this.#gate.beginTick();
  }

  /** Follows the game's step and the pump. */
  phase(): void {
    const { clock, present, recorder } = this.#parts;
    const startedAtMs = clock.now();
    const carriedMs = this.#carriedMs;
    this.#carriedMs = 0;
    this.#history.add(startedAtMs - this.#tickStartedAtMs + carriedMs, this.#lateMs);
    this.#overrunFromMs = startedAtMs;
    try {
      if (this.#runs.size > 0) this.#serve(startedAtMs);
    } finally {
      present.openTick = present.tick + 1;
      if (recorder) this.#record(recorder, startedAtMs, carriedMs);
    }
  }

  /** The last thing in a tick. */
  endTick(): void {
    this.#history.addOverrun(this.#parts.clock.now() - this.#overrunFromMs);
  }

  /**
   * Runs `work`, which enters before handlers: now, or in a later `beginTick` if the tick's cap is spent, earlier work
   * waits or a turn is under way. If 4,096 wait, or this has waited 100 ticks, `refused` answers in its place, and
   * should cancel the action, since no handler has seen it.
   */
  gate<T>(work: () => T, refused: () => T): T | Promise<T> {
    return this.#gate.pass(work, refused);
  }

  /** `snapshot` is called at most once, and only if some subscriber will get it. */
  publish(type: string, facts: object, snapshot: () => string): void {
    this.#parts.events.publish(type, facts, snapshot);
  }

  /** The live runs, and then the last ended run of each script, newest first. */
  diagnose(scriptId?: string): object {
    const all = [...this.#runs, ...[...this.#endedRuns.values()].reverse()];
    const runs = all.filter((run) => scriptId === undefined || run.scriptId === scriptId);
    const overview = {
      tick: this.currentTick,
      budget: this.#history.budget(),
      queues: this.#queues(),
      refusedActions: this.#gate.refusals,
    };
    return snapshot(overview, runs, this.#parts.settings.overdueAfterTicks);
  }

  #serve(startedAtMs: number): void {
    this.#parts.lifecycle.serve();
    const budget = this.#history.budget();
    const runs = [...this.#runs].filter(({ turns }) => !turns.isResting);
    const overrunMs = budget.isEmergency ? 0 : new Phase(this.#parts, runs, budget, startedAtMs).serve();
    this.#overrunFromMs = this.#parts.clock.now() - overrunMs;
  }

  #record(recorder: Recorder, startedAtMs: number, carriedMs: number): void {
    const tick = this.currentTick;
    const endedAtMs = this.#parts.clock.now();
    const tickStartedAtMs = this.#tickStartedAtMs;
    recorder.phase({ tick, tickStartedAtMs, startedAtMs, endedAtMs, carriedMs, ...this.#history.budget() });
    const runs = admissions(this.#runs, tick);
    recorder.admission({ tick, atMs: endedAtMs, ...this.#queues(), refusedActions: this.#gate.refusals, runs });
  }

  #queues(): Queues {
    const { slots, lifecycle, events } = this.#parts;
    const gatedActions = this.#gate.size;
    return { slots: slots.held, lifecycle: lifecycle.size, eventOccurrences: events.occurrences, gatedActions };
  }

  #retire(run: Run): void {
    this.#runs.delete(run);
    this.#endedRuns.delete(run.scriptId);
    this.#endedRuns.set(run.scriptId, run);
    if (this.#endedRuns.size > MAX_RUNS) this.#endedRuns.delete(this.#endedRuns.keys().next().value as string);
  }

  #blameForRefusal(): void {
    let slowest: Run | undefined;
    for (const run of this.#runs) if (run.tally.beforeMs > (slowest?.tally.beforeMs ?? 0)) slowest = run;
    slowest?.turns.warn('gateRefusal');
  }
}
