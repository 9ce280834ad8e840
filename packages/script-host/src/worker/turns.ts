import { Baton, MAX_MESSAGE_BYTES, Message, WORKER } from '../link/baton.ts';
import { type Cargo, refusal, type WorkerData, type WorkerRequests } from '../link/protocol.ts';
import { Slate } from '../link/slate.ts';
import type { Interpreter } from './interpreter.ts';

/**
 * For this long, units start under one watchdog, so a unit gets up to this much more than its limit. It is longer than
 * a tick, so a script that runs in every tick has a turn in every shift.
 */
const SHIFT_MS = 55;

/**
 * An idle worker looks at its event loop only this often. Left in it, V8 spins there during a collection until its
 * helper threads are done, and a few such workers keep those from running at all, as they have a lower priority.
 */
const REST_MS = 100;

const OUTSIDE = refusal('IllegalStateException', 'A script can reach the game only from its callbacks.');
const TOO_LARGE = refusal('RejectedExecutionException', `A call may carry ${MAX_MESSAGE_BYTES / 2 ** 20} MiB.`);

/** The worker's end of the link. It runs units while it holds the baton, and passes that for each request. */
export class Turns {
  readonly #baton: Baton;
  readonly #slate: Slate;
  readonly #watchdogMs: number;
  /** Set from the moment that a turn's text is read, since requests overwrite it, until the turn is over. */
  #cargo: Cargo | undefined;
  #isInShift = false;
  #hadTurn = false;

  constructor({ baton, slate, limits }: WorkerData) {
    this.#baton = new Baton(baton, WORKER, limits.spinUs);
    this.#slate = new Slate(slate);
    this.#watchdogMs = limits.watchdogMs;
  }

  get isInUnit(): boolean {
    return this.#isInShift && this.#slate.started > this.#slate.finished;
  }

  /** Blocks for a while. Returns whether there is a turn to take, or to go on with. */
  awaitOffer(forMs = REST_MS): boolean {
    return this.#baton.sleep(forMs);
  }

  /** Takes turns for one shift, which may end in the middle of one. Returns whether there was any. */
  work(interpreter: Interpreter): boolean {
    this.#isInShift = true;
    this.#hadTurn = false;
    const hasFinished = interpreter.watch(this.#watchdogMs + SHIFT_MS, () => this.#shift(interpreter));
    if (!hasFinished) this.#recover(interpreter);
    this.#isInShift = false;
    return this.#hadTurn;
  }

  ask(request: string): string {
    if (!this.isInUnit) return OUTSIDE;
    if (!Baton.fits(request)) return TOO_LARGE;
    this.#regain();
    this.#baton.pass(Message.request, request);
    while (!this.#baton.catch());
    return this.#baton.text;
  }

  tell<N extends keyof WorkerRequests>(...request: [N, ...Parameters<WorkerRequests[N]>]): void {
    this.ask(JSON.stringify(request));
  }

  /** Gives up the turn, if it has one. The main thread then ends the worker. */
  resign(): void {
    this.#isInShift = false;
    if (this.#baton.isHeld) this.#baton.pass(Message.gone);
  }

  #shift(interpreter: Interpreter): void {
    const endMs = performance.now() + SHIFT_MS;
    let isHeld = this.#baton.sleep(SHIFT_MS);
    while (isHeld) {
      this.#hadTurn = true;
      isHeld = this.#take(interpreter, endMs) && this.#baton.catch(Math.max(0, endMs - performance.now()));
    }
  }

  /** Returns whether the turn ended before the shift did. */
  #take(interpreter: Interpreter, shiftEndMs: number): boolean {
    const slate = this.#slate;
    this.#cargo ??= JSON.parse(this.#baton.text) as Cargo;
    let nowMs = performance.now();
    for (let index = slate.finished; index < slate.count; index++) {
      if (index > 0 && nowMs > slate.startByMs(index)) break;
      if (nowMs >= shiftEndMs) return false;
      const kind = slate.kindOf(index);
      const cargo = this.#cargo[index];
      slate.start(index, nowMs);
      const outcome = interpreter.enter(kind, slate.idOf(index), cargo?.[0] ?? undefined, cargo?.[1] ?? undefined);
      if (kind === 'load' && interpreter.loadFailure !== undefined) this.tell('loadFailed', interpreter.loadFailure);
      if (outcome === 'interrupted') this.tell('interrupted', interpreter.whereabouts());
      this.#regain();
      nowMs = performance.now();
      slate.finish(index, nowMs, outcome);
      if (outcome === 'interrupted' || (kind === 'job' && outcome !== 'yielded')) break;
    }
    this.#endTurn();
    return true;
  }

  /** The watchdog has struck, at any point of a shift. That is inside a unit, unless the machine stood still. */
  #recover(interpreter: Interpreter): void {
    this.#baton.nudge();
    if (!this.#cargo) return;
    this.#regain();
    if (!this.isInUnit) return;
    let whereabouts = 'a callback';
    interpreter.watch(this.#watchdogMs, () => {
      whereabouts = interpreter.whereabouts();
    });
    this.tell('interrupted', whereabouts);
    this.#slate.finish(this.#slate.finished, performance.now(), 'interrupted');
    this.#endTurn();
  }

  /** A request that was broken off, by the watchdog or a full stack, is served all the same. Its reply is dropped. */
  #regain(): void {
    while (!this.#baton.isHeld) {
      this.#baton.nudge();
      this.#baton.sleep();
    }
  }

  #endTurn(): void {
    this.#slate.cut();
    this.#cargo = undefined;
    this.#baton.pass(Message.done, '{}');
  }
}
