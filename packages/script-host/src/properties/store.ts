import { type Caller, type GameTasks, LateReply, type TaskResult } from '@yeow/catalogue';

/** The most that `store.list` gives, and that `store.transact` takes. */
export const KEYS_PER_TASK = 1000;

export interface Change {
  readonly key: string;
  readonly value: string | null;
}

export const resultOf = <T>(reply: T | Promise<T> | LateReply<T>): T | Promise<T> =>
  reply instanceof LateReply ? reply.result : reply;

/** One script's part of the database. Calls take effect in their order, so a read sees a write that is not committed. */
export class Store {
  readonly #tasks: GameTasks;
  readonly #caller: Caller;

  constructor(tasks: GameTasks, caller: Caller) {
    this.#tasks = tasks;
    this.#caller = caller;
  }

  async get(key: string): Promise<string | null> {
    return resultOf(this.#tasks['store.get']({ key }, this.#caller));
  }

  /** A page at a time, so that ticks go on between them. */
  async *pages(prefix: string): AsyncGenerator<readonly { key: string; value: string }[]> {
    let after: string | null = null;
    do {
      const params = { prefix, after, descending: false, limit: KEYS_PER_TASK };
      const page: TaskResult<'store.list'> = await resultOf(this.#tasks['store.list'](params, this.#caller));
      yield page.entries;
      after = page.next;
    } while (after !== null);
  }

  /** Resolves once it is committed. The database commits together the writes that it is given in one step. */
  async write(changes: Change[]): Promise<void> {
    await resultOf(this.#tasks['store.transact']({ write: changes }, this.#caller));
  }
}
