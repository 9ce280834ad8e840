import { type Caller, TaskError } from '@yeow/catalogue';
import { pluginOf } from '../data/parts.ts';

/** Things that plugins make, by server-wide ids. Each goes when its owner does. */
export class Owned<Thing extends { readonly owner: Caller }> {
  readonly #byId = new Map<string, Thing>();
  readonly #counts = new Map<string, number>();
  readonly #plural: string;
  readonly #maxEach: number;
  readonly #dropped: (thing: Thing, isReplaced: boolean) => void;

  constructor(plural: string, maxEach: number, dropped: (thing: Thing, isReplaced: boolean) => void) {
    this.#plural = plural;
    this.#maxEach = maxEach;
    this.#dropped = dropped;
  }

  get all(): Iterable<Thing> {
    return this.#byId.values();
  }

  find(id: string): Thing | undefined {
    const thing = this.#byId.get(id);
    return thing?.owner.isGone ? undefined : thing;
  }

  /** In place of any other with that id. */
  put(id: string, thing: Thing): void {
    const plugin = pluginOf(thing.owner);
    const old = this.#byId.get(id);
    const isOneMore = !old || pluginOf(old.owner) !== plugin;
    if (isOneMore && (this.#counts.get(plugin) ?? 0) >= this.#maxEach) {
      throw new TaskError(
        `A plugin may have ${this.#maxEach} ${this.#plural}. Destroy those that it no longer needs.`,
        'IllegalStateException',
      );
    }
    this.#drop(id, true);
    this.#byId.set(id, thing);
    this.#count(thing, 1);
  }

  delete(id: string): void {
    this.#drop(id, false);
  }

  /** Drops what has lost its owner. */
  sweep(): void {
    for (const [id, { owner }] of this.#byId) if (owner.isGone) this.delete(id);
  }

  #drop(id: string, isReplaced: boolean): void {
    const thing = this.#byId.get(id);
    if (!thing) return;
    this.#byId.delete(id);
    this.#count(thing, -1);
    this.#dropped(thing, isReplaced);
  }

  #count({ owner }: Thing, by: number): void {
    this.#counts.set(pluginOf(owner), (this.#counts.get(pluginOf(owner)) ?? 0) + by);
  }
}
