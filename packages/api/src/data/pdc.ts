import { isFailure, postBatch, send, TaskError, type TaskOptions } from '../tasks.ts';
import { decode, encode } from './json.ts';

/** A player who has ever joined, another entity, a position in a loaded world, or a loaded world. */
export type PdcHolder =
  | { readonly uuid: string }
  | { readonly world: string; readonly x: number; readonly y: number; readonly z: number }
  | { readonly world: string };

/**
 * The persistent data of one holder. Keys are lower-cased, limited to `a-z 0-9 / . _ -`, and belong to this plugin
 * unless they name a namespace, as in `economy:balance`. A bad key or holder gives null, false or nothing, never an
 * error. A position keeps its data when its block changes, and a world's data is copied and discarded with it.
 *
 * @example
 * const arena = new Pdc({ world: 'arena' });
 * await arena.set('record', { name: 'Alex', seconds: 41 });
 */
export class Pdc {
  readonly #holder: PdcHolder;

  /** Makes a handle without asking the server whether there is such a holder. */
  constructor(holder: PdcHolder) {
    this.#holder = holder;
  }

  /** Reads a JSON value. Null if there is none. Text that is not JSON comes back as it is. */
  get<T = unknown>(key: string, options?: TaskOptions): Promise<T | null> {
    return send('pdc.get', { ...this.#holder, key }, options, decode<T>);
  }

  /** Reads a value as the text that is stored. */
  getRaw(key: string, options?: TaskOptions): Promise<string | null> {
    return send('pdc.get', { ...this.#holder, key }, options);
  }

  /** Stores a value as JSON, and resolves once it is on disk. False for a bad key or holder. */
  async set(key: string, value: unknown, options?: TaskOptions): Promise<boolean> {
    return this.setRaw(key, encode(key, value), options);
  }

  /** Stores text as it is, and resolves once it is on disk. False for a bad key or holder. */
  setRaw(key: string, value: string, options?: TaskOptions): Promise<boolean> {
    return send('pdc.set', { ...this.#holder, key, value }, options);
  }

  /** Whether there is a value under this key. */
  has(key: string, options?: TaskOptions): Promise<boolean> {
    return send('pdc.has', { ...this.#holder, key }, options);
  }

  /** Removes a value, and resolves once that is on disk. True even if there was none. */
  remove(key: string, options?: TaskOptions): Promise<boolean> {
    return send('pdc.remove', { ...this.#holder, key }, options);
  }

  /** The keys of every plugin, as `namespace:key`. */
  keys(options?: TaskOptions): Promise<string[]> {
    return send('pdc.keys', { ...this.#holder }, options);
  }

  /** This plugin's JSON values, by key. */
  async getAll(options?: TaskOptions): Promise<Record<string, unknown>> {
    return Object.fromEntries(Object.entries(await this.getAllRaw(options)).map(([key, text]) => [key, decode(text)]));
  }

  /** This plugin's values as the text that is stored, by key. */
  async getAllRaw(options?: TaskOptions): Promise<Record<string, string>> {
    // A result with the key `err` looks like a failure. A batch hands it over all the same.
    const [all] = await postBatch([{ type: 'pdc.getAll', params: this.#holder }], options);
    if (isFailure(all) && all.err !== (await this.getRaw('err', options))) throw new TaskError(all);
    return all as Record<string, string>;
  }
}
