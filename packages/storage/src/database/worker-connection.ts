import { setTimeout as sleep } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';
import type { Log } from '../log.ts';
import { StorageError } from '../storage-error.ts';
import { Backlog } from './backlog.ts';
import type { Charge, Connection } from './database.ts';
import type { Call, FromWorker, Outcome, ToWorker } from './messages.ts';
import type { Operation } from './tables.ts';

const CALLS_PER_MESSAGE = 1000;
const CLOSE_ATTEMPTS = 5;
const CLOSE_PAUSE_MS = 250;
/** For a disk that neither fails nor answers. */
const CLOSE_TIMEOUT_MS = 30_000;

interface Pending {
  readonly kind: Call[0];
  readonly charge?: Charge | undefined;
  /** Set on a write that is answered before its commit. */
  readonly isHandedOver?: boolean;
  readonly resolve: (result: never) => void;
  readonly reject: (error: Error) => void;
  result?: unknown;
}

/** The main thread's end of the database's worker. A call is unsent, then sent, and a write then uncommitted. */
export class WorkerConnection implements Connection {
  readonly #worker: Worker;
  readonly #file: string;
  readonly #log: Log;
  readonly #opening = Promise.withResolvers<void>();
  readonly #exited: Promise<unknown>;
  readonly #backlog = new Backlog();
  readonly ready = this.#opening.promise;
  #unsent: { calls: Call[]; pending: Pending[] } = { calls: [], pending: [] };
  readonly #sent: Pending[][] = [];
  readonly #uncommitted: Pending[] = [];
  readonly #flushes: Pending[] = [];
  #isFailing = false;
  #hasFailedToRead = false;
  #closing: Promise<void> | undefined;
  #ended: StorageError | undefined;

  constructor(worker: Worker, file: string, log: Log) {
    this.#worker = worker;
    this.#file = file;
    this.#log = log;
    // Whoever does not ask learns of it from their first call.
    this.ready.catch(() => {});
    this.#exited = new Promise((resolve) => worker.once('exit', resolve));
    worker.on('message', (message: FromWorker) => this.#receive(message));
    worker.on('error', (error: Error) => {
      const problem = `The thread that writes ${file} has failed: ${error.message}. Restart the server.`;
      log.error(problem);
      this.#end(problem);
    });
  }

  read<T>(name: Operation, args: readonly unknown[]): Promise<T> {
    return this.#call(['read', name, args]);
  }

  write<T>(name: Operation, args: readonly unknown[], charge?: Charge): Promise<T> {
    return this.#call(['write', name, args], { charge });
  }

  handOver<T>(name: Operation, args: readonly unknown[]): Promise<T> {
    return this.#call(['write', name, args], { isHandedOver: true });
  }

  flush(): Promise<void> {
    return this.#call(['flush']);
  }

  close(): Promise<void> {
    this.#closing ??= this.#close();
    return this.#closing;
  }

  #call<T>(call: Call, terms: Pick<Pending, 'charge' | 'isHandedOver'> = {}): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.#ended) throw this.#ended;
      if (this.#closing && call[0] !== 'flush') throw new StorageError(`${this.#file} is closed.`);
      const refusal = terms.charge && this.#backlog.admit(terms.charge);
      if (refusal) throw new StorageError(refusal);
      this.#unsent.pending.push({ kind: call[0], ...terms, resolve, reject });
      const count = this.#unsent.calls.push(call);
      if (count === 1) setImmediate(() => this.#send());
      if (count === CALLS_PER_MESSAGE) this.#send();
    });
  }

  #send(): void {
    const { calls, pending } = this.#unsent;
    if (calls.length === 0) return;
    this.#unsent = { calls: [], pending: [] };
    this.#sent.push(pending);
    this.#worker.postMessage(calls satisfies ToWorker);
  }

  #receive(message: FromWorker): void {
    if (message.kind === 'opened') this.#opening.resolve();
    else if (message.kind === 'refused') this.#end(message.problem);
    else if (message.kind === 'committed') this.#committed();
    else if (message.kind === 'failed') this.#failed(message.problem);
    else
      this.#sent.shift()?.forEach((pending, index) => void this.#applied(pending, message.outcomes[index] as Outcome));
  }

  #applied(pending: Pending, outcome: Outcome): void {
    if ('problem' in outcome) {
      const problem = `${this.#file} could not be read: ${outcome.problem}.`;
      if (!this.#hasFailedToRead) this.#log.error(`${problem} Check the disk.`);
      this.#hasFailedToRead = true;
      if (pending.charge) this.#backlog.release(pending.charge);
      pending.reject(new StorageError(problem));
      return;
    }
    pending.result = outcome.result;
    if (pending.kind === 'flush') this.#flushes.push(pending);
    else if (pending.isHandedOver) this.#handedOver(pending);
    // A write that gives false has changed nothing.
    else if (pending.kind === 'write' && outcome.result !== false) this.#uncommitted.push(pending);
    else this.#resolve(pending);
  }

  /** One stands for all of its kind, so that a failing disk piles up none, and a loss is still reported. */
  #handedOver(pending: Pending): void {
    this.#resolve(pending);
    if (!this.#uncommitted[0]?.isHandedOver) this.#uncommitted.unshift(pending);
  }

  #resolve({ charge, resolve, result }: Pending): void {
    if (charge) this.#backlog.release(charge);
    resolve(result as never);
  }

  #committed(): void {
    if (this.#isFailing) this.#log.info(`${this.#file} can be written again. All that waited is stored.`);
    this.#isFailing = false;
    for (const pending of [...this.#uncommitted.splice(0), ...this.#flushes.splice(0)]) this.#resolve(pending);
  }

  #failed(cause: string): void {
    const problem = `${this.#file} cannot be written: ${cause}.`;
    if (!this.#isFailing) this.#log.error(`${problem} Player and plugin data wait in memory, and are retried.`);
    this.#isFailing = true;
    for (const { reject } of this.#flushes.splice(0)) reject(new StorageError(problem));
  }

  /** Rejects every call, now and later. */
  #end(problem: string): void {
    this.#ended ??= new StorageError(problem);
    this.#opening.reject(this.#ended);
    for (const { reject } of this.#pending()) reject(this.#ended);
    this.#unsent = { calls: [], pending: [] };
    this.#sent.length = this.#uncommitted.length = this.#flushes.length = 0;
  }

  #pending(): Pending[] {
    return [...this.#uncommitted, ...this.#flushes, ...this.#sent.flat(), ...this.#unsent.pending];
  }

  async #close(): Promise<void> {
    const deadline = new AbortController();
    const timeout = sleep(CLOSE_TIMEOUT_MS, `${this.#file} does not answer.`, deadline).catch(() => undefined);
    const problem = await Promise.race([this.#lastCommit(), timeout]);
    const lost = this.#pending().filter(({ kind }) => kind === 'write');
    const loss = lost.length > 0 && `${problem} Gave up, and lost ${describeLoss(lost)}. All that was stored is whole.`;
    if (loss) this.#log.error(loss);
    this.#end(loss || `${this.#file} is closed.`);
    this.#worker.postMessage('close' satisfies ToWorker);
    await Promise.race([this.#exited, timeout]);
    deadline.abort();
    this.#worker.unref();
    if (loss) throw this.#ended;
  }

  /** Gives the last problem, if no attempt succeeds. */
  async #lastCommit(): Promise<string | undefined> {
    for (let attempt = 1; ; attempt++) {
      const problem = await this.flush().catch(({ message }: Error) => message);
      if (!problem || this.#ended || attempt === CLOSE_ATTEMPTS) return problem || undefined;
      await sleep(CLOSE_PAUSE_MS);
    }
  }
}

function describeLoss(writes: readonly Pending[]): string {
  return [...Map.groupBy(writes, ({ charge }) => charge?.plugin)]
    .map(([plugin, { length }]) => `${length} write${length === 1 ? '' : 's'} of ${plugin ?? 'player and world data'}`)
    .join(', ');
}
