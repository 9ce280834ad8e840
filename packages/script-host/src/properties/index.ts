import { type Caller, type GameTasks, type Log, TaskError } from '@yeow/catalogue';
import type { PropertyRequests, PropertyValue } from '@yeow/script-api';
import { type Holder, nameOf, PREFIX, readKey, readValue, VERSION } from './format.ts';
import { type Change, KEYS_PER_TASK, resultOf, Store } from './store.ts';
import { PropertyTable } from './table.ts';
import { WriteBehind } from './write-behind.ts';

/** Entities with properties are looked over for gone ones once there are this many, and then at twice what was left. */
export const FIRST_SWEEP = 256;

/** What the database refused as a run ended, for the script's next run. By game, and by the script's name. */
const bequests = new WeakMap<GameTasks, Map<string, readonly Change[]>>();

/** One run's dynamic properties. They are all in memory, since a script reads them synchronously. */
export class Properties implements AsyncDisposable {
  readonly #tasks: GameTasks;
  readonly #caller: Caller;
  readonly #log: Log;
  readonly #table = new PropertyTable();
  readonly #writes: WriteBehind;
  /** The ids of stored values that cannot be read, by the holder's name. They are left as they are. */
  readonly #damaged = new Map<string, Set<string>>();
  #sweepAt = FIRST_SWEEP;

  readonly requests: PropertyRequests = {
    getProperty: (name, id) => {
      this.#requireSound(name, id);
      const text = this.#table.bagOf(name)?.texts.get(id);
      return text === undefined ? undefined : readValue(text);
    },
    setProperties: (name, values) => this.#set(name, values),
    propertyIds: (name) => [...(this.#table.bagOf(name)?.texts.keys() ?? [])],
    propertyBytes: (name) => this.#table.bagOf(name)?.bytes ?? 0,
    clearProperties: (name) => this.#clear(name),
  };

  /** Only one run of a script may have them at a time: dispose the last one's first. Rejects if they cannot be read. */
  static async load(tasks: GameTasks, caller: Caller, log: Log): Promise<Properties> {
    const store = new Store(tasks, caller);
    const version = await store.get(VERSION.key);
    if (version !== null && version !== VERSION.value) {
      throw new Error(
        `Its dynamic properties in yeow.sqlite have format ${version}. Use the newer Yeow that saved them.`,
      );
    }
    const properties = new Properties(tasks, caller, log, store);
    for await (const page of store.pages(PREFIX)) for (const { key, value } of page) properties.#restore(key, value);
    properties.#inherit();
    return properties;
  }

  private constructor(tasks: GameTasks, caller: Caller, log: Log, store: Store) {
    this.#tasks = tasks;
    this.#caller = caller;
    this.#log = log;
    this.#writes = new WriteBehind(store, log, caller.name);
  }

  /** To be called once a tick, after the script phase. */
  flush(): void {
    if (this.#table.entities.size >= this.#sweepAt) this.#sweep();
    this.#writes.tick();
  }

  /** Hands the database all that is left, so that the next `load` sees it, and closing commits it. */
  async [Symbol.asyncDispose](): Promise<void> {
    await this.#writes.handOver();
    const { changes } = this.#writes;
    if (changes.length === 0) return;
    bequests.set(this.#tasks, (bequests.get(this.#tasks) ?? new Map()).set(this.#caller.name.toLowerCase(), changes));
    this.#log.error(
      `${changes.length} dynamic properties of ${this.#caller.name} could not be saved. They are kept for its next ` +
        'run, but lost if the server stops first. Check the disk.',
    );
  }

  #restore(key: string, text: string): void {
    const place = readKey(key);
    if (!place) return;
    const { holder, id } = place;
    if (readValue(text) !== undefined) return void this.#table.put(holder, id, text);
    if (this.#damaged.size === 0) {
      this.#log.warn(
        `${this.#caller.name} has a damaged value in yeow.sqlite, at the key ${key}. It is left as it is.`,
      );
    }
    this.#damaged.set(nameOf(holder), (this.#damaged.get(nameOf(holder)) ?? new Set<string>()).add(id));
  }

  #inherit(): void {
    const name = this.#caller.name.toLowerCase();
    for (const { key, value } of bequests.get(this.#tasks)?.get(name) ?? []) {
      const place = readKey(key);
      if (place) this.#put(place.holder, place.id, value);
    }
    bequests.get(this.#tasks)?.delete(name);
  }

  #requireSound(name: string, id: string): void {
    if (!this.#damaged.get(name)?.has(id)) return;
    throw new TaskError(
      `The stored value of the dynamic property "${id}" is damaged. Restore a backup of yeow.sqlite.`,
      'IllegalStateException',
    );
  }

  #set(name: string, values: readonly (readonly [string, PropertyValue | null])[]): void {
    const texts = new Map(values.map(([id, value]) => [id, value === null ? null : JSON.stringify(value)]));
    for (const id of texts.keys()) this.#requireSound(name, id);
    const refusal = this.#table.refusalOf(name, texts);
    if (refusal) throw refusal;
    const holder = this.#table.bagOf(name)?.holder ?? this.#holderOf(name);
    for (const [id, text] of texts) this.#put(holder, id, text);
  }

  #clear(name: string): void {
    const bag = this.#table.bagOf(name);
    if (bag) for (const id of bag.texts.keys()) this.#put(bag.holder, id, null);
  }

  #put(holder: Holder, id: string, text: string | null): void {
    const change = this.#table.put(holder, id, text);
    if (change) this.#writes.note(change, change.existed);
  }

  #holderOf(name: string): Holder {
    if (name === 'world') return name;
    const type = this.#tasks['entity.getType']({ uuid: name }, this.#caller);
    return type === 'minecraft:player' ? `player:${name}` : `entity:${name}`;
  }

  /** Drops the properties of the entities that are gone for good. If the database cannot tell, they stay. */
  async #sweep(): Promise<void> {
    this.#sweepAt = Number.POSITIVE_INFINITY;
    const all = Array.from(this.#table.entities, nameOf);
    while (all.length > 0) {
      const asking = resultOf(this.#tasks['entity.getGone']({ uuids: all.splice(-KEYS_PER_TASK) }, this.#caller));
      for (const uuid of asking instanceof Promise ? await asking.catch(() => []) : asking) this.#clear(uuid);
    }
    this.#sweepAt = Math.max(FIRST_SWEEP, 2 * this.#table.entities.size);
  }
}
