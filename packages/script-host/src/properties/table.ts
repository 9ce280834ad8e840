import { TaskError } from '@yeow/catalogue';
import { type Holder, keyOf, nameOf } from './format.ts';
import type { Change } from './store.ts';

/** For one script. All of it fits what the database lets one script have waiting, so a stop can save it at once. */
export const QUOTA = { properties: 150_000, bytes: 32 * 1024 * 1024 };

/** One holder's properties: the JSON of each, by its id. There is at least one. */
export interface Bag {
  readonly holder: Holder;
  readonly texts: Map<string, string>;
  bytes: number;
}

type Texts = ReadonlyMap<string, string | null>;

const bytesOf = (id: string, text: string | null | undefined): number =>
  typeof text === 'string' ? Buffer.byteLength(id) + Buffer.byteLength(text) : 0;

/** All of a script's properties, in memory. */
export class PropertyTable {
  /** By the name that facades have for the holder. */
  readonly #bags = new Map<string, Bag>();
  readonly #entities = new Set<Holder>();
  #count = 0;
  #bytes = 0;

  /** The holders that are neither the world nor a player. */
  get entities(): ReadonlySet<Holder> {
    return this.#entities;
  }

  bagOf(name: string): Readonly<Bag> | undefined {
    return this.#bags.get(name);
  }

  /** Why these texts do not fit, if they do not. What takes no more room always does. */
  refusalOf(name: string, texts: Texts): TaskError | undefined {
    let [count, bytes] = [0, 0];
    for (const [id, text] of texts) {
      const old = this.#bags.get(name)?.texts.get(id);
      count += Number(text !== null) - Number(old !== undefined);
      bytes += bytesOf(id, text) - bytesOf(id, old);
    }
    const refusal = (limit: string): TaskError =>
      new TaskError(`A script may store ${limit} in all. Remove some first.`, 'RejectedExecutionException');
    if (count > 0 && this.#count + count > QUOTA.properties) return refusal(`${QUOTA.properties} dynamic properties`);
    if (bytes > 0 && this.#bytes + bytes > QUOTA.bytes) return refusal(`${QUOTA.bytes} bytes of dynamic properties`);
    return undefined;
  }

  /** Null removes. Gives what changed in the store's terms, or nothing if the text is what it was. */
  put(holder: Holder, id: string, text: string | null): (Change & { readonly existed: boolean }) | undefined {
    const name = nameOf(holder);
    const bag = this.#bags.get(name) ?? { holder, texts: new Map<string, string>(), bytes: 0 };
    const old = bag.texts.get(id) ?? null;
    if (old === text) return undefined;
    const bytes = bytesOf(id, text) - bytesOf(id, old);
    bag.bytes += bytes;
    this.#bytes += bytes;
    this.#count += Number(text !== null) - Number(old !== null);
    if (text === null) bag.texts.delete(id);
    else bag.texts.set(id, text);

    if (bag.texts.size === 0) {
      this.#bags.delete(name);
      this.#entities.delete(holder);
    } else {
      this.#bags.set(name, bag);
      if (holder.startsWith('entity:')) this.#entities.add(holder);
    }
    return { key: keyOf(holder, id), value: text, existed: old !== null };
  }
}
