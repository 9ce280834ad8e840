import type { Call } from '../send/task-frame.ts';
import type { Failure } from '../values.ts';
import { type Delivery, Inbox } from './inbox.ts';
import {
  GroupCodec,
  type LaneName,
  MAX_UNREAD_CALLBACKS,
  NO_REPLY,
  type Notice,
  type ToHost,
  type ToPlugin,
} from './messages.ts';
import { Outbox, type Outgoing } from './outbox.ts';
import type { Transport } from './transport.ts';

export interface LinkSettings {
  readonly maxQueuedTasks: number;
  readonly syncTimeoutMs: number;
  /** How long the worker watches for a reply before it sleeps. 0 on one core. */
  readonly spinUs: number;
  /** The tasks that take the control lane. */
  readonly controlTypes: readonly string[];
}

export type Settle = (result: unknown) => void;

/** Runs one of the plugin's callbacks. A prompt is one that the server is waiting for an answer to. */
export type CallBack = (id: string, value: unknown, isPrompt: boolean) => void;

/** All of a plugin's unanswered calls together, however few they are. */
export const MAX_QUEUED_BYTES = 128 * 1024 * 1024;

const MAX_ID = 2 ** 30;

interface Pending extends Outgoing {
  readonly outbox: Outbox;
  settle: Settle;
}

/** A worker's end of a link. Every call is settled exactly once: with its reply, a refusal, or why the link closed. */
export class PluginEnd {
  readonly #transport: Transport<ToPlugin, ToHost>;
  readonly #settings: LinkSettings;
  readonly #callBack: CallBack;
  readonly #codec = new GroupCodec();
  readonly #outboxes: Readonly<Record<LaneName, Outbox>>;
  readonly #inbox = new Inbox(() => this.#refill());
  readonly #pending = new Map<number, Pending>();
  /** Calls whose plugin has not had the answer yet, and their size. */
  #queuedTasks = 0;
  #queuedBytes = 0;
  #unreadCallbacks = 0;
  #lastId = 0;
  #epoch = 0;
  #closed: Failure | undefined;

  constructor(transport: Transport<ToPlugin, ToHost>, settings: LinkSettings, callBack: CallBack) {
    const outbox = (lane: LaneName): Outbox => new Outbox(lane, this.#codec, (message) => transport.post(message));
    this.#transport = transport;
    this.#settings = settings;
    this.#callBack = callBack;
    this.#outboxes = { control: outbox('control'), high: outbox('high'), normal: outbox('normal'), low: outbox('low') };
    transport.listen((message) => {
      this.#receive(message);
      this.#inbox.start();
    });
  }

  /** `settle` is called later, and never from within the plugin's own code. */
  call(call: Call, settle: Settle): void {
    const refusal = this.#refusalOf(call);
    if (refusal) this.defer(settle, refusal);
    else this.#send(call, this.#nextId(), settle);
  }

  /** Blocks this thread until the reply. Whatever else arrives meanwhile is delivered afterwards. */
  callSync(call: Call): unknown {
    const refusal = this.#refusalOf(call);
    if (refusal) return refusal;

    let reply: { result: unknown } | undefined;
    this.#send(call, -this.#nextId(), (result) => {
      reply = { result };
    });
    const { syncTimeoutMs, spinUs } = this.#settings;
    const startMs = performance.now();
    for (let waitedMs = 0; waitedMs < syncTimeoutMs; waitedMs = performance.now() - startMs) {
      this.#exchange();
      if (reply) return reply.result;
      if (waitedMs * 1000 >= spinUs) this.#transport.wait(syncTimeoutMs - waitedMs);
    }
    return {
      err: `${call.type} got no answer within task-sync-timeout-ms (${syncTimeoutMs}). It may still run.`,
      type: 'TimeoutException',
      task: call.type,
    } satisfies Failure;
  }

  /** Posts a control frame and forgets it. Nothing holds these back, so send one only in answer to a callback. */
  answer({ type, params }: Call): void {
    this.#transport.post(['call', 'control', NO_REPLY, this.#epoch, type, params]);
  }

  notify(notice: Notice): void {
    this.#transport.post(['notice', notice]);
  }

  /** Calls `settle` in its turn among the replies. */
  defer(settle: Settle, result: unknown): void {
    this.#inbox.push({ deliver: () => settle(result) });
    this.#inbox.start();
  }

  /** Resolves when the calls made so far have been settled. Later ones do not count, or a loop could put it off forever. */
  drain(): Promise<void> {
    return new Promise((resolve) => {
      let left = this.#pending.size + 1;
      const countDown = (): void => {
        if (--left === 0) resolve();
      };
      for (const pending of this.#pending.values()) {
        const { settle } = pending;
        pending.settle = (result) => {
          countDown();
          settle(result);
        };
      }
      this.defer(countDown, undefined);
    });
  }

  #nextId(): number {
    this.#lastId = (this.#lastId % MAX_ID) + 1;
    return this.#lastId;
  }

  #refusalOf({ type, bytes }: Call): Failure | undefined {
    const { maxQueuedTasks, controlTypes } = this.#settings;
    if (this.#closed) return this.#closed;
    if (this.#queuedTasks < maxQueuedTasks && this.#queuedBytes + bytes <= MAX_QUEUED_BYTES) return undefined;
    // A full queue must not keep the plugin from answering the server.
    if (controlTypes.includes(type) && this.#queuedTasks < maxQueuedTasks + MAX_UNREAD_CALLBACKS) return undefined;
    const limit =
      this.#queuedTasks < maxQueuedTasks ? `${MAX_QUEUED_BYTES} bytes` : `max-queued-tasks (${maxQueuedTasks})`;
    return {
      err: `${type} was refused: this plugin's unanswered tasks are at ${limit}. Await some before sending more.`,
      type: 'RejectedExecutionException',
      task: type,
    };
  }

  #send(call: Call, id: number, settle: Settle): void {
    const outbox = this.#outboxes[this.#settings.controlTypes.includes(call.type) ? 'control' : call.priority];
    const pending: Pending = { id, epoch: this.#epoch, call, next: undefined, outbox, settle };
    this.#pending.set(id, pending);
    this.#queuedTasks++;
    this.#queuedBytes += call.bytes;
    // Keeps the main thread fed while the plugin is still in its loop.
    if (outbox.add(pending)) this.#exchange();
    this.#inbox.start();
  }

  /** Takes what has arrived, which may make room, and posts what waits. */
  #exchange(): void {
    for (let message = this.#transport.take(); message; message = this.#transport.take()) this.#receive(message);
    const { control, high, normal, low } = this.#outboxes;
    control.flush();
    high.flush();
    normal.flush();
    low.flush();
  }

  #refill(): void {
    this.#exchange();
    if (!this.#inbox.isEmpty || this.#pending.size === 0) return;
    // Waking a sleeping thread takes ten times as long as a task does, so it pays to watch for the reply a little.
    const endMs = performance.now() + this.#settings.spinUs / 1000;
    while (this.#inbox.isEmpty && performance.now() < endMs) this.#exchange();
  }

  #receive(message: ToPlugin): void {
    switch (message[0]) {
      case 'reply':
        this.#answered(message[1], message[2]);
        break;
      case 'replies': {
        const values = this.#codec.unpack(message[1]);
        for (let at = 0; at < values.length; at += 2) this.#answered(values[at] as number, values[at + 1]);
        break;
      }
      case 'callback':
        if (this.#unreadCallbacks < MAX_UNREAD_CALLBACKS)
          this.#inbox.push(this.#callback(message[1], message[2], message[3]));
        break;
      case 'holdBack':
        for (const lane of ['high', 'normal', 'low'] as const) this.#outboxes[lane].holdBack = message[1];
        break;
      case 'closed':
        this.#closed = { err: message[1] };
        for (const outbox of Object.values(this.#outboxes)) outbox.clear();
        for (const id of this.#pending.keys()) this.#answered(id, this.#closed);
        break;
    }
  }

  #callback(id: string, value: unknown, epoch: number): Delivery {
    this.#unreadCallbacks++;
    return {
      deliver: () => {
        this.#unreadCallbacks--;
        const isPrompt = epoch > this.#epoch;
        this.#epoch = epoch;
        this.#callBack(id, value, isPrompt);
      },
    };
  }

  #answered(id: number, result: unknown): void {
    const pending = this.#pending.get(id);
    if (!pending) return;
    this.#pending.delete(id);
    pending.outbox.answered(pending.call);
    this.#queuedBytes -= pending.call.bytes;
    const { settle } = pending;
    const deliver = (): void => {
      this.#queuedTasks--;
      settle(result);
    };
    if (id < 0) deliver();
    else this.#inbox.push({ deliver });
  }
}
