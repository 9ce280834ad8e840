import { type CallbackKey, Callbacks, PluginEnd, type ToHost, type ToPlugin, type Transport } from '@yeow/frames';
import { type Answer, type Channel, type Request, requestChannel } from './channels/channel.ts';
import { debugChannel } from './channels/debug.ts';
import { readEnv } from './channels/env.ts';
import { LogChannel } from './channels/log.ts';
import { TaskChannel } from './channels/task.ts';
import { TimerChannel, type Timers } from './channels/timer.ts';
import { UNBUILT_CHANNELS, unbuiltChannel } from './channels/unbuilt.ts';
import type { Control, SandboxSettings } from './control.ts';
import { Realm } from './realm/realm.ts';

export interface Surroundings {
  readonly transport: Transport<ToPlugin, ToHost>;
  readonly timers: Timers;
  /** In [0, 1). */
  random(): number;
}

/** One plugin: its realm, joined to the link and the channels. */
export class Sandbox implements Control {
  readonly #file: string;
  readonly #callbacks: Callbacks;
  readonly #link: PluginEnd;
  readonly #tasks: TaskChannel;
  readonly #realm: Realm;

  constructor(settings: SandboxSettings, { transport, timers, random }: Surroundings) {
    this.#file = settings.file;
    this.#callbacks = new Callbacks(1 + Math.floor(random() * 2 ** 30));
    this.#link = new PluginEnd(transport, settings, (cb, value, isPrompt) => this.#fromHost(cb, value, isPrompt));
    this.#tasks = new TaskChannel(this.#link, settings, (cb) => {
      const serial = this.#callbacks.serialOf(cb);
      return (result) => this.#callBack(serial, result);
    });

    const channels = this.#openChannels(settings, timers);
    this.#realm = new Realm(
      {
        send: (channel, second, third) => this.#realm.import(channels.get(channel)?.(second, third) ?? null),
        register: (callback, persistent) => this.#callbacks.register(callback, persistent),
        unregister: (id) => this.#callbacks.unregister(id),
      },
      settings.plugin,
    );
  }

  async start(code: string): Promise<string | undefined> {
    const failure = this.#realm.evaluate(code);
    if (failure === undefined) void this.#realm.runHooks('init', this.#file);
    return failure;
  }

  async load(): Promise<void> {
    await this.#realm.runHooks('load', this.#file);
    await this.drain();
  }

  async unload(): Promise<void> {
    await this.#realm.runHooks('unload', this.#file);
    await this.drain();
  }

  drain(): Promise<void> {
    return this.#link.drain();
  }

  /** Logs an error that no code of the plugin was there to catch. */
  report(error: unknown, context: string): void {
    this.#realm.report(error, context);
  }

  #openChannels(settings: SandboxSettings, timers: Timers): ReadonlyMap<unknown, Channel> {
    const { name } = settings.plugin;
    const answer: Answer = (cb, value) => this.#link.defer(() => this.#callBack(cb, value));
    const log = new LogChannel(name, timers, (notice) => this.#link.notify(notice));
    const timer = new TimerChannel(timers, this.#link, this.#callBack);
    const services: Record<string, (request: Request) => unknown> = {
      log: (request) => log.serve(request),
      timer: (request) => timer.serve(request),
      debug: debugChannel(name, log, answer),
      env: () => readEnv(settings),
      // The end of unloading is known from the hooks' promises, and `gc-collect` names ids that are still in use.
      lifecycle: () => null,
      ...Object.fromEntries(UNBUILT_CHANNELS.map((channel) => [channel, unbuiltChannel(channel, answer)])),
    };

    const channels = new Map<unknown, Channel>([['task', (second, third) => this.#tasks.send(second, third)]]);
    for (const [channel, serve] of Object.entries(services)) {
      channels.set(channel, requestChannel(settings.maxFrameBytes, serve));
    }
    return channels;
  }

  /** False if there is no such callback, or it threw. */
  readonly #callBack = (cb: CallbackKey, value: unknown): boolean => {
    const callback = this.#callbacks.take(cb);
    return callback !== undefined && this.#realm.invoke(callback, value);
  };

  #fromHost(cb: string, value: unknown, isPrompt: boolean): void {
    const eventId = this.#tasks.expectAnswer(cb, value, isPrompt);
    if (!this.#callBack(cb, value) && eventId !== undefined) this.#tasks.complete(eventId);
  }
}
