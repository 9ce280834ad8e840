import type { JsonObject } from '@yeow/frames';
import { Assets } from '@yeow/fs-assets/files';
import type { ChannelContext } from '../channel.ts';
import { ARCH } from '../env.ts';
import { textField } from '../fields.ts';
import { chooseProgram, extractProgram } from './native-files.ts';
import { type Ending, NativeService, type Registration } from './native-service.ts';
import type { Answers } from './provider.ts';

/** A child may die before its plugin has asked to hear of that, so the latest endings are remembered. */
const KEPT_ENDINGS = 16;

export type CallSync = (type: string, params: JsonObject) => unknown;

/** The native services of one plugin, on its thread. */
export class Natives {
  readonly #context: ChannelContext;
  readonly #answers: Answers;
  readonly #callSync: CallSync;
  readonly #running = new Map<string, NativeService>();
  readonly #terminateCbs = new Map<string, string>();
  readonly #endings = new Map<string, Ending & { isTold?: boolean }>();
  #assets: Assets | undefined;

  constructor(context: ChannelContext, answers: Answers, callSync: CallSync) {
    this.#context = context;
    this.#answers = answers;
    this.#callSync = callSync;
    context.link.listen('native', (parcel) => {
      const services = 'serviceId' in parcel ? [this.#running.get(parcel.serviceId)] : this.#running.values();
      for (const service of services) service?.note(parcel);
    });
  }

  get(serviceId: string): NativeService | undefined {
    return this.#running.get(serviceId);
  }

  /** Of a service that the main thread may no longer know. */
  endingOf(serviceId: string): Ending | Promise<Ending> | undefined {
    const service = this.#running.get(serviceId);
    return service?.isEnding ? service.ended : this.#endings.get(serviceId);
  }

  register(args: JsonObject): unknown {
    const { settings } = this.#context;
    const refName = textField(args, 'refName');
    this.#assets ??= new Assets(settings.assets);
    const program = chooseProgram(args.platforms, ARCH, this.#assets);
    const outcome = this.#callSync('service:registerNative', { refName, isPublic: args.public === true });
    if ('err' in (outcome as object)) return outcome;

    const { serviceId, token, folder } = outcome as Registration & { folder: string };
    try {
      const [first, ...more] = extractProgram(program, this.#assets, settings.native, folder);
      const files = more.length > 0 ? `${first} and ${more.length} more` : first;
      if (files)
        this.#warn(`Native service ${serviceId} runs ${files}, which "native" in yeow.json does not vouch for.`);
    } catch (error) {
      this.#callSync('service:endNative', { serviceId });
      throw error;
    }
    const service = new NativeService({ serviceId, token }, program.entry, this.#context, this.#answers);
    this.#running.set(serviceId, service);
    this.#endings.delete(serviceId);
    void service.ended.then((ending) => this.#bury(serviceId, service, ending));
    return { serviceId };
  }

  onTerminate(serviceId: string, cb: string): true {
    if (!this.#running.has(serviceId) && !this.#endings.has(serviceId)) {
      throw new Error(`Service not found: ${serviceId} is not a native service of this plugin.`);
    }
    this.#terminateCbs.set(serviceId, cb);
    this.#tell(serviceId);
    return true;
  }

  /** Resolves when all have ended, which they do once they have been withdrawn. */
  async drain(): Promise<void> {
    await Promise.all(this.#running.values().map(({ ended }) => ended));
  }

  #bury(serviceId: string, service: NativeService, ending: Ending): void {
    const { reason, message, exitCode, output = '' } = ending;
    if (reason === 'disconnected' || (reason === 'exited' && exitCode !== 0)) {
      this.#warn(message + (output.trim() && `\nIt last printed: ${JSON.stringify(output.trim().slice(-500))}`));
    }
    if (this.#running.get(serviceId) !== service) return;
    this.#running.delete(serviceId);
    this.#endings.set(serviceId, ending);
    if (this.#endings.size > KEPT_ENDINGS) this.#endings.delete(this.#endings.keys().next().value as string);
    this.#tell(serviceId);
  }

  #tell(serviceId: string): void {
    const ending = this.#endings.get(serviceId);
    const cb = this.#terminateCbs.get(serviceId);
    if (!ending || cb === undefined) return;
    this.#terminateCbs.delete(serviceId);
    const { reason, exitCode, output, isTold } = ending;
    ending.isTold = true;
    if (!isTold) this.#context.answer(cb, { serviceId, reason, exitCode, output });
  }

  #warn(message: string): void {
    this.#context.log.write('warn', `[${this.#context.settings.plugin.name}] ${message}`);
  }
}
