import { Turns } from '@yeow/catalogue';
import type { PluginPackage } from '@yeow/fs-assets';
import { StandingGuards } from '../events/standing-guards.ts';
import { TIMED_OUT, within } from '../within.ts';
import { BackOff, QUARANTINE_RULE } from './back-off.ts';
import type { Commons } from './commons.ts';
import type { Departure } from './facility.ts';
import { Instance } from './instance.ts';
import { isAmong, titleOf } from './names.ts';
import type { Spare } from './thread.ts';

/** Load hooks may take as long as they like, but nobody is kept waiting for them for more than this. */
const LOAD_GRACE_MS = 2000;

/**
 *     new → starting → running → stopping → stopped, or starting again in a reload
 *              ↓          ↓
 *           failed    restarting → starting, or quarantined
 *
 * A running one shows as `unresponsive` while its thread is stuck. One that may not start yet is `unapproved`, or
 * `waiting` for a dependency.
 */
export type PluginState =
  | 'new'
  | 'unapproved'
  | 'waiting'
  | 'starting'
  | 'running'
  | 'unresponsive'
  | 'restarting'
  | 'quarantined'
  | 'stopping'
  | 'stopped'
  | 'failed';

/** What befalls a plugin when no operator is waiting on it. */
export interface Tidings {
  /** It runs again. */
  cameBack(): void;
  /** This version has been stopped in its load hooks, and the one before it is coming back. */
  wentBack(from: PluginPackage): void;
}

/** The life of a plugin's name, through all its instances, one transition at a time. No method rejects. */
export class Plugin {
  readonly #commons: Commons;
  readonly #order: number;
  readonly #tidings: Tidings;
  readonly #turns = new Turns();
  readonly #guards: StandingGuards;
  readonly #claims = new Map<string, object>();
  #pack: PluginPackage;
  #state: PluginState = 'new';
  #cause: string | undefined;
  #instance: Instance | undefined;
  /** Booted and compiling, while the instance before it may still run. */
  #successor: Promise<Instance> | undefined;
  /** For a draft, whose author will soon save again. Booting a thread is most of a reload. */
  #spare: Spare | undefined;
  /** The version from before a reload, until the new one's load hooks have settled. */
  #fallback: PluginPackage | undefined;
  #isLoaded = false;
  #backOff = new BackOff();
  #restartAlarm: Disposable | undefined;
  #isClosed = false;

  constructor(pack: PluginPackage, order: number, commons: Commons, tidings: Tidings) {
    this.#pack = pack;
    this.#order = order;
    this.#commons = commons;
    this.#tidings = tidings;
    this.#guards = new StandingGuards(commons.topics);
  }

  get pack(): PluginPackage {
    return this.#pack;
  }

  get name(): string {
    return this.#pack.manifest.name;
  }

  get state(): PluginState {
    return this.#instance?.isUnresponsive && this.#state === 'running' ? 'unresponsive' : this.#state;
  }

  /** Why it is not running, or has not loaded. */
  get cause(): string | undefined {
    return this.#cause;
  }

  /** Whether it has an instance that has started and not ended. */
  get isRunning(): boolean {
    return this.#state === 'running';
  }

  /** Whether it has also loaded without an error, and answers. */
  get isUp(): boolean {
    return this.state === 'running' && this.#isLoaded;
  }

  /** Starts the thread for the next `start` ahead of time. */
  boot(): void {
    if (this.#isClosed) return;
    this.#successor = this.#spawn(this.#pack);
    // `start` reports the failure.
    this.#successor.catch(() => {});
  }

  /**
   * Starts a version, in place of the one that runs. That one stops only when the new one has compiled, and comes back
   * if the new one fails to start. Resolves to why it failed, if it did. Call `load` next.
   */
  start(pack: PluginPackage): Promise<string | undefined> {
    return this.#turns.take(async () => {
      if (this.#isClosed) return 'the server is stopping.';
      const fallback = this.isRunning ? (this.#fallback ?? this.#pack) : undefined;
      this.#backOff = new BackOff();
      const failure = await this.#replaceBy(pack);
      if (failure === undefined) {
        this.#fallback = fallback;
      } else if (!this.#isClosed) {
        this.#commons.log.error(`${pack.file}: ${pack.manifest.name} was not loaded: ${failure}`);
        if (this.isRunning) return failure;
        if (fallback) await this.#restart(fallback);
        else this.#rest('failed', failure, pack);
      }
      return failure;
    });
  }

  /** Runs the load hooks, and waits a little for them. Resolves to why it failed meanwhile, if it did. */
  async load(): Promise<string | undefined> {
    const instance = this.#instance;
    if (!instance || !this.isRunning) return this.#cause;
    const loading = instance.load().then((failure) => {
      if (instance === this.#instance && this.isRunning) this.#loaded(instance);
      return failure;
    });
    const outcome = await within(this.#commons.clock, LOAD_GRACE_MS, loading);
    if (outcome !== TIMED_OUT) return outcome;
    this.#warnOfRefusals('is still in its load hooks. Refused until then');
    return undefined;
  }

  /** An operator's unload, which also lifts its guards. */
  unload(): Promise<void> {
    return this.#turns.take(async () => {
      await using _spare = this.#takeSpare();
      await this.#stop('unloaded');
      this.#guards.liftAll();
      this.#claims.clear();
      this.#rest('stopped', undefined);
    });
  }

  /** Stops it, if it runs, and keeps it from starting for a reason that may pass. Its guards hold. */
  hold(state: 'unapproved' | 'waiting', cause: string, pack = this.#pack): Promise<void> {
    return this.#turns.take(async () => {
      await this.#stopAll();
      this.#rest(state, cause, pack);
    });
  }

  /** Stops it for good, without waiting for its turn. Its guards hold, since players may still be online. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#stopAll();
    this.#rest('stopped', undefined);
  }

  #loaded(instance: Instance): void {
    const { loadError } = instance;
    if (this.#pack.isDraft) this.#spare ??= instance.bootSpare();
    this.#fallback = undefined;
    this.#isLoaded = loadError === undefined;
    if (this.#isLoaded) return;
    this.#cause = `a load hook failed: ${loadError}`;
    this.#warnOfRefusals('has failed in a load hook. Refused until it is reloaded');
  }

  #warnOfRefusals(lead: string): void {
    const { log, settings } = this.#commons;
    const held = [...(isAmong(settings.requiredPlugins, this.name) ? ['joining'] : []), ...this.#guards.types];
    if (held.length > 0) log.warn(`[${this.name}] ${lead}: ${held.join(', ')}.`);
  }

  #spawn(pack: PluginPackage): Promise<Instance> {
    const spec = { pack, order: this.#order, guards: this.#guards, claims: this.#claims };
    return Instance.spawn(spec, this.#commons, this.#takeSpare());
  }

  #takeSpare(): Spare | undefined {
    const spare = this.#spare;
    this.#spare = undefined;
    return spare;
  }

  async #replaceBy(pack: PluginPackage): Promise<string | undefined> {
    this.#successor ??= this.#spawn(pack);
    let next: Instance;
    try {
      next = await this.#successor;
      const mistake = await next.compile();
      if (mistake !== undefined) return mistake;
      await this.#stop('replaced');
    } catch (error) {
      return `its thread could not be started: ${(error as Error).message}`;
    } finally {
      this.#successor = undefined;
    }

    this.#instance = next;
    this.#rest('starting', undefined, pack);
    const failure = await next.start();
    if (this.#isClosed) return 'the server is stopping.';
    if (failure !== undefined) return failure;
    this.#state = 'running';
    const { computedPermissions } = pack.manifest;
    const permissions = computedPermissions.length > 0 ? `, which asks for ${computedPermissions.join(', ')}` : '';
    this.#commons.log.info(`Loaded ${titleOf(pack.manifest)}${permissions}`);
    void next.failed.then((cause) => this.#recover(cause));
    return undefined;
  }

  async #stopAll(): Promise<void> {
    await using _spare = this.#takeSpare();
    const successor = this.#successor?.catch(() => undefined);
    this.#successor = undefined;
    await Promise.all([this.#stop('replaced'), successor?.then((instance) => instance?.stop('replaced'))]);
  }

  async #stop(departure: Departure): Promise<void> {
    const instance = this.#instance;
    this.#restartAlarm?.[Symbol.dispose]();
    this.#restartAlarm = this.#fallback = undefined;
    this.#isLoaded = false;
    if (!instance) return;
    this.#state = 'stopping';
    await instance.stop(departure);
    this.#instance = undefined;
  }

  #rest(state: PluginState, cause: string | undefined, pack = this.#pack): void {
    this.#state = state;
    this.#cause = cause;
    this.#pack = pack;
  }

  /** Decides what follows a failure that no operator was waiting on. */
  #recover(cause: string): void {
    const { clock, log } = this.#commons;
    const { file } = this.#pack;
    const pack = this.#fallback ?? this.#pack;
    const delayMs = this.#fallback ? 0 : this.#backOff.delayAfterFailure(clock.now());
    const guarded = this.#guards.types.length > 0 ? ` Refused meanwhile: ${this.#guards.types.join(', ')}.` : '';
    log.error(`${file}: ${this.name} has stopped: ${cause}`);
    this.#rest(delayMs === undefined ? 'quarantined' : 'restarting', cause);
    if (delayMs === undefined) {
      const remedy = `"yeow reload ${this.name}" starts it again, and "yeow unload ${this.name}" does without it.`;
      log.error(`${this.name} is quarantined, having failed ${QUARANTINE_RULE}. ${remedy}${guarded}`);
      return;
    }

    const plan = this.#fallback
      ? `Going back to ${titleOf(pack.manifest)}.`
      : `Restarting ${this.name} in ${delayMs / 1000} s.`;
    log.warn(plan + guarded);
    if (this.#fallback) this.#tidings.wentBack(this.#pack);
    const alarm = clock.after(delayMs, () =>
      // An operator's command may have come first.
      this.#turns.take(async () => (alarm === this.#restartAlarm ? this.#restart(pack) : undefined)),
    );
    this.#restartAlarm = alarm;
  }

  async #restart(pack: PluginPackage): Promise<void> {
    const failure = await this.#replaceBy(pack);
    if (this.#isClosed) return;
    if (failure !== undefined) return this.#recover(failure);
    await this.load();
    this.#tidings.cameBack();
  }
}
