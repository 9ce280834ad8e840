import type { Budget } from './budget.ts';
import type { Group } from './group.ts';
import type { Entry, OrdinaryKind } from './line.ts';
import { Order, type OverdueLanes, type Position, stageStart } from './order.ts';
import type { Run } from './run.ts';
import { Share } from './shares.ts';
import type { TurnParts } from './turns.ts';

/** A guest starts a unit *at* its `startByMs`, when a share or the budget has just run out. */
const INSTANT_MS = 1e-6;

/** The ordinary work of one tick: which run goes next, with which units, and until when. */
export class Phase {
  #startedUnits = 0;
  /** Whether every unit of the latest group was expected to end by the deadline. */
  #wasPredicted = true;
  readonly #parts: TurnParts;
  readonly #runs: readonly Run[];
  readonly #budgetMs: number;
  readonly #deadlineMs: number;
  readonly #untriedMs: number;
  readonly #isHeavyTick: boolean;
  readonly #lanes: OverdueLanes;
  readonly #opening: Position;
  /** Of the last unit of a run that was within its share. */
  #position: Position;

  /** `startedAtMs` is from before the lifecycle work, whose time is its own as far as the tick has room for it. */
  constructor(parts: TurnParts, runs: readonly Run[], budget: Budget, startedAtMs: number) {
    const { budgetMs, elapsedMs, medianElapsedMs } = budget;
    const { clock, settings, present } = parts;
    const tickEndMs = startedAtMs - elapsedMs + settings.targetTickMillis;
    const latestMs = Math.min(clock.now() + budgetMs, tickEndMs - settings.fixedReserveMillis);
    const places = settings.maxOverdueEntriesPerKindPerTick;
    this.#parts = parts;
    this.#runs = runs;
    this.#budgetMs = budgetMs;
    this.#deadlineMs = Math.max(startedAtMs + budgetMs, latestMs);
    // Code that has never run is left the least budget before the tick's end, but always has half of the phase.
    const shortfallMs = settings.minScriptBudgetMillis - (tickEndMs - this.#deadlineMs);
    this.#untriedMs = Math.min(Math.max(shortfallMs, 0), budgetMs / 2);
    this.#isHeavyTick = elapsedMs > medianElapsedMs + settings.fixedReserveMillis;
    this.#lanes = {
      readyByTick: present.tick - settings.overdueAfterTicks,
      placesLeft: { job: places, continuation: places, task: places, event: places },
    };
    this.#opening = this.#position = stageStart(0, 'overdue', present.epoch + 1);
  }

  /** Returns how far past the deadline it ran, against its predictions. */
  serve(): number {
    const { clock, settings } = this.#parts;
    const shareMs = this.#budgetMs / Math.max(1, this.#waiting().length);
    for (const { share, backlog } of this.#runs) share.open(shareMs, backlog.size > 0);
    if (clock.now() < this.#deadlineMs) this.#serveMisfit();
    while (this.#startedUnits < settings.maxGuestEntriesPerTick && this.#serveNext());
    this.#close();
    return this.#wasPredicted ? Math.max(0, clock.now() - this.#deadlineMs) : 0;
  }

  /** The oldest overdue unit that was kept waiting by its prediction opens the phase. */
  #serveMisfit(): void {
    const runs = this.#waiting().filter(({ share }) => share.standing === 'in order');
    let opener: { run: Run; entry: Entry } | undefined;
    for (const run of runs) {
      const entry = run.backlog.misfit;
      if (entry && this.#mayOpen(entry) && (!opener || entry.serial < opener.entry.serial)) opener = { run, entry };
    }
    if (!opener) return;
    const order = this.#order(runs, this.#opening);
    order.backlog = opener.run.backlog;
    this.#serveGroup(opener.run, order, opener.entry, this.#deadlineFor(opener.run, runs));
  }

  /** Runs within their share go in the common order. Then each of the others goes on from where it was passed over. */
  #serveNext(): boolean {
    const nowMs = this.#parts.clock.now();
    const leftMs = this.#deadlineMs - nowMs;
    if (leftMs <= 0) return false;
    const waiting = this.#waiting();
    const inOrder = waiting.filter(({ share }) => share.standing === 'in order');
    const alone = inOrder.length === 0 ? Share.nextForLeftover(waiting, leftMs) : undefined;
    const order = alone ? this.#order([alone], alone.share.position ?? this.#opening) : this.#order(inOrder);
    const entry = order.next();
    const run = waiting.find(({ backlog }) => backlog === order.backlog);
    if (!entry || !run) return false;

    const predictedMs = this.#predictMs(entry);
    const deadlineMs = this.#deadlineFor(run, inOrder);
    const fits = nowMs < deadlineMs && predictedMs <= deadlineMs - nowMs;
    if (fits || (this.#startedUnits === 0 && this.#mayOpen(entry))) this.#serveGroup(run, order, entry, deadlineMs);
    else if (predictedMs <= leftMs) run.share.standing = 'passed over';
    else {
      run.share.standing = 'held';
      run.backlog.misfit ??= entry;
    }
    return true;
  }

  #serveGroup(run: Run, order: Order, first: Entry, deadlineMs: number): void {
    const { clock, settings } = this.#parts;
    const { share } = run;
    // Or one slow call would make each of the next ones wait until it is overdue.
    if (this.#predictMs(first) > this.#budgetMs) first.durations.forget();
    const unitsLeft = settings.maxGuestEntriesPerTick - this.#startedUnits;
    const group = share.planner.plan(order, first, unitsLeft, share.standing === 'passed over');
    const startByMs = this.#startByMs(group, share, deadlineMs);
    this.#wasPredicted = group.entries.every(({ durations }) => durations.predictedMs !== undefined);

    const startedAtMs = clock.now();
    const { finishedUnits, madeWork } = run.turns.take(group, startByMs);
    share.charge(clock.now() - startedAtMs, run.backlog.size > 0);
    share.planner.learn(group.entries.length, finishedUnits, madeWork);

    this.#startedUnits += Math.max(1, finishedUnits);
    for (let i = 0; i < finishedUnits; i++) {
      const kind = group.entries[i]?.unit.kind as OrdinaryKind;
      share.servedKinds.add(kind);
      share.position = group.positions[i];
      if (share.position?.stage === 'overdue') this.#lanes.placesLeft[kind]--;
    }
    if (!group.yieldsToOthers) this.#position = share.position ?? this.#position;
  }

  #startByMs({ entries }: Group, share: Share, deadlineMs: number): number[] {
    const nowMs = this.#parts.clock.now();
    // A unit of this turn may raise the prediction of a later one, by no more than the turn has lasted. Up to half way
    // to the deadline, that one still fits.
    const safeMs = (deadlineMs - nowMs) / (this.#parts.settings.predictDurations ? 2 : 1);
    const latestMs = nowMs + Math.min(share.leftMs, safeMs) - INSTANT_MS;
    return entries.map((entry) => Math.min(latestMs, deadlineMs - this.#predictMs(entry)));
  }

  /** A run that had to stop goes to the back of the overdue lanes of the kinds that it did get to. */
  #close(): void {
    const isAllDone = this.#waiting().length === 0;
    for (const { share, backlog } of this.#runs) {
      if (isAllDone) share.forgive();
      if (share.standing === 'in order') continue;
      for (const kind of share.servedKinds) backlog.laneRank[kind] = this.#parts.present.nextSerial();
    }
  }

  #deadlineFor(run: Run, inOrder: readonly Run[]): number {
    let deadlineMs = this.#deadlineMs;
    for (const other of inOrder) if (other !== run) deadlineMs -= other.share.reservedMs;
    return deadlineMs;
  }

  #order(runs: readonly Run[], from = this.#position): Order {
    const backlogs = runs.map(({ backlog }) => backlog);
    return new Order(backlogs, from, this.#parts.present.epoch, this.#lanes);
  }

  #waiting(): Run[] {
    return this.#runs.filter(({ backlog }) => backlog.size > 0);
  }

  #predictMs({ durations }: Entry): number {
    return this.#parts.settings.predictDurations ? (durations.predictedMs ?? this.#untriedMs) : 0;
  }

  /** An overdue unit need not fit. One that is longer than the budget waits for a tick of the lighter half. */
  #mayOpen(entry: Entry): boolean {
    if (this.#isHeavyTick && this.#predictMs(entry) > this.#budgetMs) return false;
    return entry.readyTick <= this.#lanes.readyByTick;
  }
}
