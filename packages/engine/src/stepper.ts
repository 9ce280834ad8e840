import { setImmediate as breathe, setTimeout as sleep } from 'node:timers/promises';
import { storageInMemory } from '@yeow/game';
import { Lockstep, type Simulation, seededRandom } from '@yeow/runtime';
import { ManualClock, TICK_MS } from '@yeow/scheduler';
import type { Storage } from '@yeow/storage';
import { Engine, type EngineOptions } from './engine.ts';

/** Tasks take no time here, so this stands for the pump's budget: a plugin that loops over awaited calls is cut off. */
const ROUNDS_PER_TICK = 1000;

export interface SteppedOptions extends Pick<EngineOptions, 'settings' | 'operators' | 'log'> {
  readonly seed: number;
  /** The date at the start, in milliseconds since 1970. */
  readonly startsAtMs: number;
  /** In real time: how long a plugin may run without a break. */
  readonly hangTimeoutMs: number;
}

/**
 * Runs the real engine so that the same calls always have the same results. Time passes only when it is told to, and
 * only once every thread has come to rest. Calls must not overlap.
 */
export class Stepper implements AsyncDisposable {
  readonly #options: SteppedOptions;
  readonly #clock = new ManualClock();
  readonly #simulation: Simulation;
  readonly #lockstep: Lockstep;
  readonly #storage: Storage;
  readonly #random: () => number;
  /** Work that other threads finish in their own time. */
  readonly #errands = new Set<Promise<unknown>>();
  #engine: Engine;
  #starts = 0;
  #roundsLeft = ROUNDS_PER_TICK;

  constructor(options: SteppedOptions) {
    const { seed, startsAtMs, hangTimeoutMs } = options;
    this.#options = options;
    this.#random = seededRandom(`${seed}`);
    this.#simulation = { seed, dateMs: new Float64Array(new SharedArrayBuffer(8)).fill(startsAtMs) };
    const [clock, simulation] = [this.#clock, this.#simulation];
    this.#lockstep = new Lockstep({ clock, simulation, hangTimeoutMs, onErrand: this.#track, onHang: this.#onHang });
    const storage = storageInMemory();
    const read: Storage['schematics']['read'] = (file) => this.#track(storage.schematics.read(file));
    this.#storage = { ...storage, schematics: { ...storage.schematics, read } };
    this.#engine = this.#makeEngine();
  }

  /** `restart` replaces it. */
  get engine(): Engine {
    return this.#engine;
  }

  /** In milliseconds since 1970. */
  get dateMs(): number {
    return this.#options.startsAtMs + this.#clock.now();
  }

  /** Loads the worlds, and the plugins and scripts in the server's folder. */
  async start(serverDir: string): Promise<void> {
    await this.#until(this.#engine.start(serverDir), () => this.#isOperating);
  }

  /** Lets everything happen that needs no time. */
  async settle(): Promise<void> {
    for (;;) {
      await breathe();
      if (this.#errands.size > 0) await Promise.allSettled(this.#errands);
      else if (this.#clock.nextAtMs <= this.#clock.now()) this.#clock.advance(0);
      else if (this.#awaitsFiles) await sleep(1);
      else if (!this.#lockstep.hasTraffic || this.#roundsLeft === 0) return;
      else {
        this.#roundsLeft--;
        await this.#lockstep.round();
      }
    }
  }

  /** Goes from alarm to alarm, up to the next tick, and through that. */
  async tick(): Promise<void> {
    const endMs = this.#clock.now() + TICK_MS;
    await this.settle();
    while (this.#clock.now() < endMs) {
      this.#moveTo(Math.min(this.#clock.nextAtMs, endMs));
      if (this.#clock.now() === endMs) this.#roundsLeft = ROUNDS_PER_TICK;
      await this.settle();
    }
  }

  /** A tick, and as many more as a command that loads or unloads something needs. */
  async tickCommand(): Promise<void> {
    do await this.tick();
    while (this.#isOperating);
  }

  /** Time jumps by so many ticks, as over a pause of the whole process. Only the last of them runs. */
  async skip(ticks: number): Promise<void> {
    await this.settle();
    this.#moveTo(this.#clock.now() + ticks * TICK_MS);
    this.#roundsLeft = ROUNDS_PER_TICK;
    await this.settle();
  }

  /** Ticks until work of the game's or the runtime's is done, if it needs any. */
  during<T>(work: Promise<T>): Promise<T> {
    return this.#until(work, () => true);
  }

  /** The same for the script host, which does read files. Time stands still for that. */
  duringScripts<T>(work: Promise<T>): Promise<T> {
    return this.#until(work, () => this.#engine.scripts.awaitsTick);
  }

  /** Stops the engine, and starts another on what it has stored. */
  async restart(serverDir: string): Promise<void> {
    await this.#stop();
    this.#engine = this.#makeEngine();
    await this.start(serverDir);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await using _storage = this.#storage;
    await this.#stop();
  }

  /** Whether plugins or scripts are being loaded or unloaded. */
  get #isOperating(): boolean {
    const { runtime, scripts } = this.#engine;
    return runtime.isBusy || scripts.library?.isBusy === true;
  }

  /** Whether that waits for a disk or a compiler, and not for anything that a round or a tick would bring. */
  get #awaitsFiles(): boolean {
    const { runtime, scripts } = this.#engine;
    if (scripts.library?.isBusy && !scripts.awaitsTick) return true;
    // A plugin's workers are given time to read their messages, which is no call.
    const isChanging = ({ state }: { state: string }): boolean => state === 'starting' || state === 'stopping';
    return runtime.isBusy && !this.#lockstep.isAwaited && !runtime.plugins.some(isChanging);
  }

  readonly #track = <T>(errand: Promise<T>): Promise<T> => {
    const forget = (): boolean => this.#errands.delete(errand);
    this.#errands.add(errand);
    errand.then(forget, forget);
    return errand;
  };

  /** The runtime reports any other hang itself, as the plugin's end. */
  readonly #onHang = (name: string, cause: string): void => {
    const isUnloading = this.#engine.runtime.plugins.some((each) => each.name === name && each.state === 'stopping');
    if (isUnloading) this.#options.log.error(`${name} did not unload: ${cause}`);
  };

  #makeEngine(): Engine {
    const random = this.#random;
    const digit = (): string => Math.floor(random() * 16).toString(16);
    return new Engine({
      ...this.#options,
      clock: this.#clock,
      storage: this.#storage,
      startThread: this.#lockstep.startThread,
      // Or a script would draw the same numbers after a restart as before it.
      simulation: { ...this.#simulation, seed: this.#options.seed + this.#starts++ },
      requiresApproval: async () => false,
      surroundings: {
        random,
        date: () => this.dateMs,
        newUuid: () => 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, digit),
        onErrand: this.#track,
      },
    });
  }

  /** What has fallen due fires in `settle`. */
  #moveTo(atMs: number): void {
    this.#clock.spend(atMs - this.#clock.now());
    this.#simulation.dateMs[0] = this.dateMs;
  }

  async #until<T>(work: Promise<T>, needsTick: () => boolean): Promise<T> {
    let isDone = false;
    const done = Promise.allSettled([work]).then(() => {
      isDone = true;
    });
    for (await this.settle(); !isDone; await this.settle()) {
      await (needsTick() ? this.tick() : Promise.race([done, sleep(1)]));
    }
    return work;
  }

  async #stop(): Promise<void> {
    await this.duringScripts(this.#engine.scripts[Symbol.asyncDispose]());
    await this.during(this.#engine[Symbol.asyncDispose]());
  }
}
