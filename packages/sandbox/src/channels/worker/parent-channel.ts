import { describeLimit, type JsonObject, MAX_MESSAGES, MAX_WORKERS, mistakeInWorkerName, Sequence } from '@yeow/frames';
import { Assets } from '@yeow/fs-assets/files';
import type { Channel, ChannelContext, Request } from '../channel.ts';
import { Courier } from '../courier.ts';
import { textField } from '../fields.ts';
import { Replies } from '../replies.ts';

const MAX_ENTRY_MIB = 8;
/** After the unload hooks, for the outcomes of what they sent. */
const LAST_OUTCOMES_MS = 1000;

interface Definition {
  readonly msgCb: string;
  code: string;
}

/** The `worker` channel of a plugin. What a worker is made of stays on this thread until it is loaded. */
export class ParentChannel implements Channel {
  readonly #context: ChannelContext;
  readonly #sequence: Sequence;
  readonly #replies: Replies;
  readonly #definitions = new Map<string, Definition>();
  #assets: Assets | undefined;

  constructor(context: ChannelContext) {
    const { link, realm, callbacks } = context;
    const courier = new Courier(realm, callbacks);
    this.#context = context;
    this.#sequence = new Sequence(link);
    this.#replies = new Replies(link, courier, this.#sequence);
    link.listen('worker', (parcel) => {
      if (parcel.kind === 'reply') this.#replies.settle(parcel.ticket, parcel.json);
      if (parcel.kind === 'message') courier.deliver(this.#definitions.get(parcel.name)?.msgCb ?? '', parcel.json);
    });
  }

  serve({ operation, args, cb }: Request): unknown {
    if (operation === 'postToMain') throw new Error('postToMain works only inside a worker.');
    if (operation === 'create') return this.#create(textField(args, 'name'), args);
    if (!isAsync(operation)) throw new Error(`Unknown: worker:${operation}`);

    const name = textField(args, 'name');
    const definition = this.#definitions.get(name);
    if (!definition) {
      throw new Error(operation === 'post' ? 'worker not loaded' : `Worker not found: ${name}. Create it first.`);
    }
    if (this.#replies.isAt(MAX_MESSAGES)) {
      const limit = describeLimit(MAX_MESSAGES, 'messages');
      throw new Error(`worker:${operation} was refused: ${limit} are on their way. Await some before sending more.`);
    }
    const ask = (params: JsonObject): null => this.#replies.ask(`worker:${operation}`, { name, ...params }, cb);
    if (operation === 'post') return ask({ json: JSON.stringify(args.msg ?? null) });
    if (operation === 'unload') return ask({});
    if (operation === 'reload') definition.code = this.#codeOf(args) ?? definition.code;
    return ask({ code: definition.code });
  }

  waiterKey(operation: string | undefined): string | undefined {
    return isAsync(operation) ? 'cb' : undefined;
  }

  async drain(): Promise<void> {
    await this.#sequence.drain();
    await this.#replies.drain(this.#context.timers, LAST_OUTCOMES_MS);
  }

  #create(name: string, args: JsonObject): true {
    const mistake = mistakeInWorkerName(name);
    if (mistake !== undefined) throw new Error(mistake);
    if (this.#definitions.has(name)) throw new Error(`Worker already exists: ${name}. Choose another name.`);
    if (this.#definitions.size >= MAX_WORKERS) throw new Error(`A plugin can create ${MAX_WORKERS} workers.`);
    const code = this.#codeOf(args);
    if (code === undefined) throw new Error(`Worker ${name} needs "entry", the path of an asset, or "code".`);
    this.#definitions.set(name, { msgCb: textField(args, 'msgCb', ''), code });
    return true;
  }

  #codeOf(args: JsonObject): string | undefined {
    const entry = textField(args, 'entry', '');
    if (entry === '') return args.code === undefined || args.code === null ? undefined : textField(args, 'code');
    this.#assets ??= new Assets(this.#context.settings.assets);
    if (this.#assets.size(entry) > MAX_ENTRY_MIB * 2 ** 20) {
      throw new Error(`${entry} is over the limit of ${MAX_ENTRY_MIB} MiB for a worker's code.`);
    }
    return new TextDecoder().decode(this.#assets.read(entry));
  }
}

function isAsync(operation: string | undefined): boolean {
  return operation === 'load' || operation === 'unload' || operation === 'reload' || operation === 'post';
}
