import { MessageChannel, type MessagePort, receiveMessageOnPort } from 'node:worker_threads';

/** Carries messages between two threads, in order. */
export interface Transport<In, Out> extends Disposable {
  /** `receive` gets the messages that arrive while this thread is on its event loop. */
  listen(receive: (message: In) => void): void;
  post(message: Out): void;
  /** Takes the next message without going through the event loop. When there is none, this costs nanoseconds. */
  take(): In | undefined;
  /** Blocks until there is a message to take, or the time is up. */
  wait(timeoutMs: number): void;
  /**
   * How many of the messages posted here the other side has yet to receive. One that reached it on its event loop
   * counts until it next calls `take`: a thread that has just woken is slow, and is only then up to speed.
   */
  readonly unread: number;
}

/** One end of a channel, in a form that can be handed to a worker. */
export interface ChannelEnd {
  readonly port: MessagePort;
  readonly incoming: Int32Array;
  readonly outgoing: Int32Array;
}

// A doorbell is a pair of counters for one direction, each on a cache line of its own.
const POSTED = 0;
const TAKEN = 16;
const doorbell = (): Int32Array => new Int32Array(new SharedArrayBuffer(128));

export function createChannel(): [ChannelEnd, ChannelEnd] {
  const { port1, port2 } = new MessageChannel();
  const [there, back] = [doorbell(), doorbell()];
  return [
    { port: port1, outgoing: there, incoming: back },
    { port: port2, outgoing: back, incoming: there },
  ];
}

/** A message port with a doorbell: the receiver watches a shared counter, and touches the port only when it moves. */
export class PortTransport<In, Out> implements Transport<In, Out> {
  readonly #port: MessagePort;
  readonly #incoming: Int32Array;
  readonly #outgoing: Int32Array;
  #taken = 0;

  constructor({ port, incoming, outgoing }: ChannelEnd) {
    this.#port = port;
    this.#incoming = incoming;
    this.#outgoing = outgoing;
  }

  get unread(): number {
    return (Atomics.load(this.#outgoing, POSTED) - Atomics.load(this.#outgoing, TAKEN)) | 0;
  }

  listen(receive: (message: In) => void): void {
    this.#port.on('message', (message: In) => {
      this.#taken = (this.#taken + 1) | 0;
      receive(message);
    });
  }

  post(message: Out): void {
    this.#port.postMessage(message);
    Atomics.add(this.#outgoing, POSTED, 1);
    Atomics.notify(this.#outgoing, POSTED);
  }

  take(): In | undefined {
    const entry = Atomics.load(this.#incoming, POSTED) === this.#taken ? undefined : receiveMessageOnPort(this.#port);
    if (entry) this.#taken = (this.#taken + 1) | 0;
    if (this.#incoming[TAKEN] !== this.#taken) Atomics.store(this.#incoming, TAKEN, this.#taken);
    return entry?.message;
  }

  wait(timeoutMs: number): void {
    Atomics.wait(this.#incoming, POSTED, this.#taken, timeoutMs);
  }

  [Symbol.dispose](): void {
    this.#port.close();
  }
}
