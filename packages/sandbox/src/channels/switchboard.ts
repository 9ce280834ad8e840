import { type Failure, isObject, type Json, Snapshot, SnapshotError } from '@yeow/frames';
import { isGranted } from '@yeow/fs-assets/files';
import type { Channel, ChannelContext, OpenChannel, Request } from './channel.ts';

/** Takes the frames of every channel but `task` to that channel, which it opens on first use. */
export class Switchboard {
  readonly #openers: ReadonlyMap<unknown, OpenChannel>;
  readonly #context: ChannelContext;
  readonly #open = new Map<unknown, Channel>();

  constructor(openers: Readonly<Record<string, OpenChannel>>, context: ChannelContext) {
    this.#openers = new Map(Object.entries(openers));
    this.#context = context;
  }

  send(name: unknown, second: unknown, third: unknown): unknown {
    const channel = this.#channel(name);
    if (!channel) return null;
    const { settings, pulse, answer } = this.#context;
    const source = typeof second === 'string' ? third : second;
    const fail = (err: string): Failure | null => {
      const waiter = waiterOf(channel, second, source);
      if (waiter === undefined) return { err };
      answer(waiter, { err });
      return null;
    };

    let request: Request;
    try {
      const { bytes = settings.maxFrameBytes, name: limitName } = channel.frameLimit ?? {};
      request = readRequest(second, new Snapshot(bytes, undefined, limitName).value(source));
    } catch (error) {
      if (!(error instanceof SnapshotError)) throw error;
      return fail(`Bad frame: ${error.explanation}`);
    }

    const node = `${name}:${request.operation}`;
    if (!isGranted(settings.permissions, node)) {
      const err = `Permission denied: ${node}`;
      return isObject(source) && word(source.cb) ? fail(err) : { err };
    }
    try {
      return pulse.waitFor(() => channel.serve(request));
    } catch (error) {
      return fail((error as Error).message || String(error));
    }
  }

  async drain(): Promise<void> {
    await Promise.all(this.#open.values().map((channel) => channel.drain?.()));
  }

  #channel(name: unknown): Channel | undefined {
    const channel = this.#open.get(name) ?? this.#openers.get(name)?.(this.#context);
    if (channel) this.#open.set(name, channel);
    return channel;
  }
}

function readRequest(second: unknown, frame: Json): Request {
  const outer = isObject(frame) ? frame : {};
  const payload = typeof second === 'string' || outer.p === undefined ? frame : outer.p;
  const args = isObject(payload) ? payload : {};
  return { operation: operationOf(second, outer), payload, args, cb: word(outer.cb) ?? word(args.cb) };
}

/** Reads the plugin's own object, since a frame that could not be copied still has someone waiting for it. */
function waiterOf(channel: Channel, second: unknown, source: unknown): string | undefined {
  if (!isObject(source)) return undefined;
  const key = channel.waiterKey?.(operationOf(second, source));
  if (key === undefined) return undefined;
  return word(source[key]) ?? (isObject(source.p) ? word(source.p[key]) : undefined);
}

function operationOf(second: unknown, frame: Record<string, unknown>): string | undefined {
  return word(second) ?? word(frame.t) ?? word(frame.type);
}

function word(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}
