import type { AfterEvents } from './after-events.ts';
import { Agenda, JOB_SLOTS } from './agenda.ts';
import { Backlog } from './backlog.ts';
import { Durations } from './durations.ts';
import type { Group } from './group.ts';
import type { Guest, Outcome } from './guest.ts';
import { Handlers, MAX_HANDLERS } from './handlers.ts';
import { Handover } from './handover.ts';
import { Inbox } from './inbox.ts';
import { Life } from './life.ts';
import type { LifecycleQueue } from './lifecycle.ts';
import type { Entry } from './line.ts';
import type { PhaseParts } from './phase.ts';
import type { Recorder } from './recorder.ts';
import { Results } from './results.ts';
import { type ScriptRun, WorkRefused } from './script-run.ts';
import { Share } from './shares.ts';
import { Slots } from './slots.ts';
import type { Strikes } from './strikes.ts';
import { isStrike, Tally } from './tally.ts';
import type { Timers } from './timers.ts';
import { WARNINGS, type Warning } from './warnings.ts';

/** What all runs have in common. */
export interface RunParts extends PhaseParts {
  readonly timers: Timers;
  readonly slots: Slots;
  readonly events: AfterEvents;
  readonly lifecycle: LifecycleQueue;
  readonly recorder: Recorder | undefined;
  onBeforeHandler(tookMs: number): void;
  onEnd(run: Run): void;
}

export class Run implements ScriptRun {
  readonly number: number;
  readonly scriptId: string;
  readonly tally = new Tally();
  readonly backlog: Backlog;
  readonly share: Share;
  readonly slots: Slots;
  readonly agenda: Agenda;
  readonly results: Results;
  readonly inbox: Inbox;
  readonly handlers: Handlers;
  readonly life: Life;
  readonly #parts: RunParts;
  readonly #guest: Guest;
  readonly #strikes: Strikes;
  readonly #warned = new Set<Warning>();
  #lastId = 0;
  #isStruckOut = false;

  constructor(parts: RunParts, number: number, scriptId: string, guest: Guest, strikes: Strikes) {
    const { present, timers, settings, events } = parts;
    this.number = number;
    this.scriptId = scriptId;
    this.#parts = parts;
    this.#guest = guest;
    this.#strikes = strikes;
    this.backlog = new Backlog(present);
    this.share = new Share(settings);
    this.slots = new Slots(settings.maxOrdinaryQueuePerScript, parts.slots);
    const own = { present, timers, backlog: this.backlog, slots: this.slots };
    this.results = new Results(own);
    this.agenda = new Agenda({ ...own, onSkip: (cause) => this.#countSkip(cause) });
    this.inbox = new Inbox(this.backlog, () => {
      this.tally.eventOverflows++;
      this.warn('eventOverflow');
    });
    this.handlers = new Handlers(events, this.inbox);
    this.life = new Life(parts.lifecycle, {
      enter: (entries, startByMs) => this.#takeOutOfOrder(entries, startByMs),
      farewells: (reason) => this.#farewells(reason),
      halt: () => this.#halt(),
      free: () => this.#free(),
      onUnloadSkipped: () => this.warn('unloadSkipped'),
    });
    events.inboxes.add(this.inbox);
  }

  load(): Promise<Outcome> {
    return this.life.load();
  }

  unload(reason: string): Promise<void> {
    return this.life.unload(reason, this.#turn !== undefined);
  }

  abandon(): void {
    this.life.end(this.#turn?.lastOutcome === 'lost' ? 'lost' : 'abandoned');
  }

  run(callback: number): number {
    return this.runTimeout(callback, this.#turn?.running?.unit.kind === 'task' ? 1 : 0);
  }

  runTimeout(callback: number, delayTicks: number): number {
    const id = this.#admitWork(1);
    this.agenda.addTimeout(id, callback, delayTicks);
    return id;
  }

  runInterval(callback: number, periodTicks: number): number {
    const id = this.#admitWork(1);
    this.agenda.addInterval(id, callback, periodTicks);
    return id;
  }

  runJob(): number {
    const id = this.#admitWork(JOB_SLOTS);
    this.agenda.addJob(id);
    return id;
  }

  clear(id: number): void {
    this.agenda.clear(id);
  }

  waitTicks(ticks: number): number {
    const id = this.#admitWork(1);
    this.results.expectAfter(id, ticks, this.#callerDurations);
    return id;
  }

  expect(): number {
    const id = this.#admitWork(1);
    this.results.expect(id, this.#callerDurations);
    return id;
  }

  settle(id: number, payload: string): void {
    this.results.settle(id, payload);
  }

  subscribe(type: string, accepts?: (facts: object) => boolean): number {
    const id = this.#admitHandler();
    this.handlers.addAfter(id, type, accepts);
    return id;
  }

  subscribeBefore(): number {
    const id = this.#admitHandler();
    this.handlers.addBefore(id);
    return id;
  }

  subscribeUnload(): number {
    const id = this.#admitHandler();
    this.handlers.addUnload(id);
    return id;
  }

  unsubscribe(id: number): void {
    this.handlers.remove(id);
    if (this.life.state === 'unloading') this.#cutTurn();
  }

  publish(type: string, payload: string): void {
    this.#parts.events.publishTo(this.inbox, type, payload);
  }

  enterBefore(id: number, payload: string): Outcome | undefined {
    const entry = this.handlers.beforeCall(id, payload);
    if (!entry) return undefined;
    const startedAtMs = this.#parts.clock.now();
    const { lastOutcome } = this.#takeOutOfOrder([entry], Number.POSITIVE_INFINITY);
    const tookMs = this.#parts.clock.now() - startedAtMs;
    this.tally.beforeMs += tookMs;
    this.#parts.onBeforeHandler(tookMs);
    return lastOutcome;
  }

  /** Gives the guest a turn. One that reports no unit has not come back. */
  take(group: Group, startByMs: readonly number[]): Handover {
    const { present, clock } = this.#parts;
    if (present.turn) throw new Error('A script was entered during a turn. Enter before handlers through the gate.');
    const turn = new Handover(present, this.backlog, group, startByMs, this.#report);
    const startedAtMs = clock.now();
    present.turn = turn;
    try {
      this.#guest.take(turn);
    } finally {
      if (turn.finishedUnits === 0) turn.finish(startedAtMs, clock.now(), 'lost');
      present.turn = undefined;
      if (this.#isStruckOut) this.#quarantine();
      if (turn.lastOutcome === 'lost') this.life.end('lost');
    }
    return turn;
  }

  warn(warning: Warning): void {
    if (this.#warned.has(warning)) return;
    this.#warned.add(warning);
    this.#guest.warn?.(WARNINGS[warning](this.#parts.settings));
  }

  get #turn(): Handover | undefined {
    const { turn } = this.#parts.present;
    return turn?.backlog === this.backlog ? turn : undefined;
  }

  /** A top level is slow for reasons that say nothing of what follows its `await`. */
  get #callerDurations(): Durations {
    const caller = this.#turn?.running;
    return caller && caller.unit.kind !== 'load' ? caller.durations : new Durations();
  }

  #takeOutOfOrder(entries: Entry[], startByMs: number): Handover {
    const limitsMs = entries.map(() => startByMs);
    return this.take({ entries, positions: [], yieldsToOthers: false }, limitsMs);
  }

  readonly #report = (entry: Entry, startedAtMs: number, endedAtMs: number, outcome: Outcome): void => {
    const { kind, id } = entry.unit;
    const { tally, scriptId, number: run } = this;
    const { recorder, present, clock } = this.#parts;
    const isUnloading = kind === 'unload' || entry.unit.failure !== undefined;
    tally.count(endedAtMs - startedAtMs, outcome, isUnloading || kind === 'load');
    recorder?.unit({ tick: present.tick, scriptId, run, kind, id, startedAtMs, endedAtMs, outcome });
    entry.durations.add(endedAtMs - startedAtMs);
    this.backlog.remove(entry);
    entry.finished(outcome);
    if (isStrike(outcome) && !isUnloading && this.#strikes.add(clock.now())) this.#isStruckOut = true;
  };

  #quarantine(): void {
    this.#isStruckOut = false;
    this.life.quarantine();
    this.#guest.quarantined();
  }

  #admitWork(slots: number): number {
    this.#requireOpen();
    // A unit that has started is neither future nor ready, though it gives up its slot only as it ends.
    const { kind, id } = this.#turn?.running?.unit ?? { id: 0 };
    const isLeaving = (kind === 'task' && this.agenda.has(id)) || (kind === 'continuation' && this.results.has(id));
    const full = [this.slots, this.#parts.slots].find((pool) => !pool.hasRoomFor(slots - (isLeaving ? 1 : 0)));
    if (!full) return ++this.#lastId;
    this.tally.slotOverflows++;
    const [who, key] = full === this.slots ? ['This script has', 'PerScript'] : ['Scripts together have', ''];
    throw new WorkRefused(
      `${who} too much work waiting: the limit is ${full.limit} slots (serverThreadBudget.maxOrdinaryQueue${key}). ` +
        'Clear what is no longer needed, or do many small things in one system.runJob.',
    );
  }

  #admitHandler(): number {
    this.#requireOpen();
    if (this.handlers.size < MAX_HANDLERS) return ++this.#lastId;
    throw new WorkRefused(`A script may have ${MAX_HANDLERS} subscriptions. Unsubscribe those no longer needed.`);
  }

  #requireOpen(): void {
    if (!this.life.isOpen) throw new WorkRefused('The script is being unloaded, so it cannot start anything new.');
  }

  #countSkip(cause: 'busy' | 'no slot'): void {
    if (cause === 'busy') return void this.tally.intervalSkips++;
    this.tally.slotOverflows++;
    this.warn('noSlotForPoint');
  }

  *#farewells(reason: string): Generator<Entry> {
    yield* this.handlers.unloadCalls();
    yield* this.results.failures(reason);
  }

  #halt(): void {
    this.#cutTurn();
    this.agenda.clearAll();
    this.results.halt();
    this.handlers.halt();
  }

  #free(): void {
    this.results.dropAll();
    this.handlers.dropAll();
    this.#parts.events.inboxes.delete(this.inbox);
    this.#parts.onEnd(this);
  }

  #cutTurn(): void {
    const turn = this.#turn;
    if (turn) turn.isCut = true;
  }
}
