import type { PluginPackage } from '@yeow/fs-assets';
import { PluginCommands } from '../commands/plugin-commands.ts';
import { PluginEvents } from '../events/plugin-events.ts';
import { Connection } from '../tasks/connection.ts';
import { routeTasks } from '../tasks/routes.ts';
import { TIMED_OUT, within } from '../within.ts';
import type { Commons } from './commons.ts';
import type { Departure, Facility } from './facility.ts';
import type { Thread } from './thread.ts';

const START_TIMEOUT_MS = 10_000;
/** The next plugin waits this long for the tasks of a script's top level, so that the earlier gets a contested name. */
const REGISTRATION_GRACE_MS = 1000;
const UNLOAD_TIMEOUT_MS = 5000;
/** For the callbacks of dropped tasks to hear `plugin unloaded`. */
const FAREWELL_MS = 100;

export interface InstanceSpec {
  readonly pack: PluginPackage;
  /** Its place in load order. */
  readonly order: number;
  /** Makes it one of the plugin's workers, which runs this code in place of `main.js`. */
  readonly worker?: { readonly name: string; readonly code: string };
}

/** One script on one thread, from its start to its end. No method rejects. */
export class Instance {
  /** The plugin's name, or `<plugin>.<worker>`. */
  readonly name: string;
  readonly spec: InstanceSpec;
  readonly connection: Connection;
  readonly #commons: Commons;
  readonly #thread: Thread;
  readonly #facilities: readonly Facility[];
  /** What the game can call into. It goes first, so that nothing new reaches a plugin that is on its way out. */
  readonly #registrations = new DisposableStack();
  readonly #failed = Promise.withResolvers<string>();
  #failure: string | undefined;
  #hasStarted = false;
  #ending: Promise<void> | undefined;

  /** Starts a thread, which runs nothing of the plugin yet. */
  static async spawn(spec: InstanceSpec, commons: Commons): Promise<Instance> {
    const { file, manifest, assets, sourceMap } = spec.pack;
    const { version, author, computedPermissions: permissions, native } = manifest;
    const name = spec.worker ? `${manifest.name}.${spec.worker.name}` : manifest.name;
    const thread = await commons.startThread({
      ...commons.settings,
      plugin: { name, version, author },
      owner: manifest.name,
      workerName: spec.worker?.name,
      file,
      minecraftVersion: commons.host.minecraftVersion,
      serverDir: commons.serverDir,
      permissions,
      native,
      assets,
      sourceMap: spec.worker ? undefined : sourceMap,
    });
    return new Instance(name, spec, thread, commons);
  }

  private constructor(name: string, spec: InstanceSpec, thread: Thread, commons: Commons) {
    const { host, pump, topics, jury, checks, clock, log, settings } = commons;
    this.name = name;
    this.spec = spec;
    this.#commons = commons;
    this.#thread = thread;

    const connection = new Connection({
      name,
      transport: thread.transport,
      pump,
      log,
      now: () => clock.now(),
      blocked: () => jury.reconsider(),
      broken: (cause) => this.#fail(`its link met a bug in Yeow: ${cause}`),
    });
    this.connection = connection;
    const drain = (): Promise<void> => thread.control.drain().catch(() => {});
    const events = this.#registrations.use(new PluginEvents(topics, connection, spec.order, drain));
    const commands = this.#registrations.use(new PluginCommands(host, connection, clock, settings.completionTimeoutMs));
    this.#facilities = commons.facilities.map((open) => open(this, commons));
    connection.serve(
      new Map([
        ...routeTasks(checks, host.tasks, { ...events.handlers, ...commands.handlers }),
        ...this.#facilities.flatMap(({ routes }) => routes.map((route) => [route.type, route] as const)),
      ]),
    );
    void thread.ended.then((reason) => this.#fail(reason));
  }

  /** Resolves, with the cause, if it ends without having been told to. It frees all that it holds by itself. */
  get failed(): Promise<string> {
    return this.#failed.promise;
  }

  /** Checks the script's syntax. Resolves to why it failed, if it did. */
  compile(): Promise<string | undefined> {
    return this.#attempt(this.#thread.control.compile(this.#code));
  }

  /** Evaluates the script and runs its init hooks. Resolves to why it failed, if it did. */
  async start(): Promise<string | undefined> {
    if ((await this.#attempt(this.#thread.control.start(this.#code))) !== undefined) return this.#failure;
    this.#hasStarted = true;
    await this.#ask(REGISTRATION_GRACE_MS, this.#thread.control.drain());
    return this.#failure;
  }

  /** Runs the load hooks, which may take for ever. Resolves when they have settled, or the thread has ended. */
  load(): Promise<void> {
    return this.#thread.control.load().catch((error) => this.#fail(messageOf(error)));
  }

  /** Runs the unload hooks, and frees all that it holds. Safe to call twice, and at any time. */
  stop(departure: Departure): Promise<void> {
    this.#ending ??= this.#unload(departure);
    return this.#ending;
  }

  get #code(): string {
    return (this.spec.worker ?? this.spec.pack).code;
  }

  async #attempt(step: Promise<string | undefined>): Promise<string | undefined> {
    const failure = await this.#ask(START_TIMEOUT_MS, step);
    if (failure === TIMED_OUT) this.#fail(`its main.js was still running after ${START_TIMEOUT_MS / 1000} s.`);
    else if (failure !== undefined) this.#fail(failure);
    return this.#failure;
  }

  async #unload(departure: Departure): Promise<void> {
    this.#withdraw(departure);
    if (this.#hasStarted) {
      if ((await this.#ask(UNLOAD_TIMEOUT_MS, this.#thread.control.unload())) === TIMED_OUT) {
        const limit = `${UNLOAD_TIMEOUT_MS / 1000} s`;
        this.#commons.log.warn(`[${this.name}] had not finished unloading after ${limit}, and was stopped.`);
      }
      this.connection.close();
      await this.#ask(FAREWELL_MS, this.#thread.control.drain());
    }
    await this.#release();
  }

  #fail(cause: string): void {
    if (this.#ending) return;
    this.#failure = cause;
    this.#withdraw('replaced');
    this.#ending = this.#release();
    this.#failed.resolve(cause);
  }

  #withdraw(departure: Departure): void {
    this.#registrations.dispose();
    for (const facility of this.#facilities) facility.withdraw(departure);
  }

  async #release(): Promise<void> {
    this.connection.close();
    await Promise.all([this.#thread[Symbol.asyncDispose](), ...this.#facilities.map((facility) => facility.close())]);
    this.connection[Symbol.dispose]();
  }

  /** A call that rejects has lost its thread, or met a plugin that broke its own realm. Either way, that is the end. */
  async #ask<T>(limitMs: number, call: Promise<T>): Promise<T | typeof TIMED_OUT | undefined> {
    try {
      return await within(this.#commons.clock, limitMs, call);
    } catch (error) {
      this.#fail(messageOf(error));
      return undefined;
    }
  }
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
