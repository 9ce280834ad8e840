import { Durations } from './durations.ts';
import type { Outcome } from './guest.ts';
import type { Handover } from './handover.ts';
import type { LifecycleQueue, Transition } from './lifecycle.ts';
import { Entry } from './line.ts';
import { WorkRefused } from './script-run.ts';

const MAX_UNLOAD_INTERRUPTIONS = 3;

export type RunState = 'loading' | 'running' | 'quarantined' | 'unloading' | 'ended';
export type Ending = 'unloaded' | 'load failed' | 'quarantined' | 'lost' | 'abandoned';

/** What the life of a run does to the rest of it. */
export interface Body {
  enter(entries: Entry[], startByMs: number): Pick<Handover, 'finishedUnits' | 'lastOutcome'>;
  /** The units that an unload has yet to give, in order. */
  farewells(reason: string): IteratorObject<Entry>;
  /** Ends ordinary work. */
  halt(): void;
  free(): void;
  onUnloadSkipped(): void;
}

/** The states of a run. It only moves forward through them, and may leave any out. */
export class Life {
  state: RunState = 'loading';
  ending: Ending | undefined;
  readonly #queue: LifecycleQueue;
  readonly #body: Body;
  readonly #ended = Promise.withResolvers<void>();
  #loaded: PromiseWithResolvers<Outcome> | undefined;
  #transition: Transition | undefined;

  constructor(queue: LifecycleQueue, body: Body) {
    this.#queue = queue;
    this.#body = body;
  }

  get isOpen(): boolean {
    return this.state === 'loading' || this.state === 'running';
  }

  load(): Promise<Outcome> {
    if (this.#loaded) return this.#loaded.promise;
    if (!this.isOpen) return Promise.reject(new WorkRefused('The script was stopped before it loaded.'));
    if (this.#queue.isFull) {
      const problem = 'Too many loads and unloads are waiting (serverThreadBudget.maxLifecycleQueue). Try again soon.';
      return Promise.reject(new WorkRefused(problem));
    }
    const loaded = Promise.withResolvers<Outcome>();
    const entry = new Entry({ kind: 'load', id: 0 }, new Durations(), (outcome) => {
      if (outcome !== 'returned') {
        this.ending ??= 'load failed';
        // Its owner hears of this only after the phase, which would run what it has scheduled.
        this.#body.halt();
      } else if (this.state === 'loading') this.state = 'running';
      loaded.resolve(outcome);
    });
    this.#loaded = loaded;
    this.#await({
      advance: (_, startByMs) => {
        this.#await(undefined);
        return this.#body.enter([entry], startByMs).finishedUnits;
      },
    });
    return loaded.promise;
  }

  quarantine(): void {
    this.ending = 'quarantined';
    if (this.isOpen) this.#close('quarantined');
  }

  unload(reason: string, isInTurn: boolean): Promise<void> {
    if (this.state === 'unloading' || this.state === 'ended') return this.#ended.promise;
    this.ending ??= 'unloaded';
    if (this.#transition) this.#loaded?.reject(new WorkRefused('The script was stopped before it loaded.'));
    this.#close('unloading');
    const isSaid = (): boolean => this.#body.farewells(reason).next().done === true;
    let interruptions = 0;
    this.#await({
      advance: (maxUnits, startByMs) => {
        const entries = this.#body.farewells(reason).take(maxUnits).toArray();
        const turn = entries.length > 0 ? this.#body.enter(entries, startByMs) : undefined;
        if (turn?.lastOutcome === 'interrupted') interruptions++;
        if (isSaid()) this.end('unloaded');
        else if (interruptions >= MAX_UNLOAD_INTERRUPTIONS) {
          this.#body.onUnloadSkipped();
          this.end('unloaded');
        }
        return turn?.finishedUnits ?? 0;
      },
    });
    if (!isInTurn && isSaid()) this.end('unloaded');
    return this.#ended.promise;
  }

  end(cause: Ending): void {
    if (this.state === 'ended') return;
    this.ending ??= cause;
    this.#close('ended');
    this.#body.free();
    this.#loaded?.resolve('lost');
    this.#ended.resolve();
  }

  #close(state: RunState): void {
    this.state = state;
    this.#await(undefined);
    this.#body.halt();
  }

  #await(transition: Transition | undefined): void {
    if (this.#transition) this.#queue.remove(this.#transition);
    this.#transition = transition;
    if (transition) this.#queue.add(transition);
  }
}
