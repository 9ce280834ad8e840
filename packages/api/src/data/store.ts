import { nothing, send, type TaskOptions } from '../tasks.ts';
import { decode, encode, wholeKey } from './json.ts';
import { type Transaction, transact } from './transaction.ts';

/** Which entries to list. Keys are in the order of `<`, so pad numbers in them with zeros. */
export interface StoreRange {
  /** Only keys that start with this. */
  readonly prefix?: string;
  /** Only keys that come after this one in the listing, such as the `next` of the page before. */
  readonly after?: string | null;
  /** Starts with the greatest key. */
  readonly descending?: boolean;
  /** The most entries of a page: 1 to 1,000; 100 unless given. A page of large values ends earlier. */
  readonly limit?: number;
}

/** A key with its value. */
export interface StoreEntry<T = unknown> {
  /** The whole key, prefix included. */
  readonly key: string;
  /** A copy: changing it stores nothing. */
  readonly value: T;
}

/** Some of the entries of a range. */
export interface StorePage<T = unknown> {
  /** In the order asked for. */
  readonly entries: StoreEntry<T>[];
  /** The `after` of the next page. Null on the last. */
  readonly next: string | null;
}

/**
 * The plugin's own JSON values, under keys of 1 to 512 characters. A value has up to 1,048,576 characters as JSON. A
 * write resolves once it is on disk, and later calls of the same priority see it without your awaiting it.
 *
 * @example
 * await store.set(`homes/${player.uuid}`, await player.getLocation());
 */
export const store = {
  /** Reads a value. Null if there is none. */
  async get<T = unknown>(key: string, options?: TaskOptions): Promise<T | null> {
    return send('store.get', { key: wholeKey(key) }, options, decode<T>);
  },

  /** Stores a value as JSON. */
  async set(key: string, value: unknown, options?: TaskOptions): Promise<void> {
    return send('store.set', { key: wholeKey(key), value: encode(key, value) }, options, nothing);
  },

  /** Removes a key, if it is there. */
  async delete(key: string, options?: TaskOptions): Promise<void> {
    return send('store.delete', { key: wholeKey(key) }, options, nothing);
  },

  /**
   * Reads one page of a range.
   *
   * @example
   * const { entries } = await store.list({ prefix: 'scores/', descending: true, limit: 10 });
   */
  async list<T = unknown>(range: StoreRange = {}, options?: TaskOptions): Promise<StorePage<T>> {
    const { prefix = '', after, descending, limit } = range;
    const { entries, next } = await send('store.list', { prefix: wholeKey(prefix), after, descending, limit }, options);
    return { entries: entries.map(({ key, value }) => ({ key, value: decode(value) as T })), next };
  },

  /**
   * Goes through a whole range, reading a page at a time. The store may be changed meanwhile.
   *
   * @example
   * for await (const { key } of store.entries({ prefix: 'cache/' })) await store.delete(key);
   */
  async *entries<T = unknown>(range: StoreRange = {}, options?: TaskOptions): AsyncGenerator<StoreEntry<T>, void> {
    let { after } = range;
    do {
      const page = await store.list<T>({ ...range, after }, options);
      yield* page.entries;
      after = page.next;
    } while (after !== null);
  },

  /**
   * Runs `body`, then stores all that it wrote through `tx` or none of it, and resolves to its result. If a key that it
   * read has changed by then, it is run again, so it should do nothing else: send messages afterwards. If it throws,
   * nothing is written. It may read 1,000 keys and write 1,000. After 100 conflicts the call rejects.
   *
   * @example
   * const paid = await store.transaction(async (tx) => {
   *   const funds = (await tx.get<number>(from)) ?? 0;
   *   if (funds < price) return false;
   *   tx.set(from, funds - price);
   *   tx.set(to, ((await tx.get<number>(to)) ?? 0) + price);
   *   return true;
   * });
   */
  transaction<Result>(body: (tx: Transaction) => Result | Promise<Result>, options?: TaskOptions): Promise<Result> {
    return transact(body, options);
  },
};
