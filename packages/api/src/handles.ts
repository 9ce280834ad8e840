/** Sets this realm's ids apart from those of other plugins, and of this one before a reload. */
let prefix: string | undefined;
let count = 0;

/** The id of something that a plugin makes on the server. Dropping it frees nothing: destroy the thing itself. */
export class InstanceId {
  #id: string;

  /** Makes an id that no other has. */
  constructor() {
    prefix ??= Math.random().toString(36).slice(2);
    this.#id = `${prefix}_${++count}`;
  }

  /** Wraps an id that exists already. */
  static adopt<Id extends InstanceId>(this: new () => Id, raw: string): Id {
    const adopted = new this();
    adopted.#id = raw;
    return adopted;
  }

  /** The id itself. */
  toString(): string {
    return this.#id;
  }

  /** The id itself, so that a handle can stand for it in a task. */
  toJSON(): string {
    return this.#id;
  }
}

/** The id of a boss bar. */
export class BossBarHandle extends InstanceId {}

/** The id of a plugin's own inventory. */
export class InventoryHandle extends InstanceId {}
