import type { BlockEntity } from '@yeow/storage';

/** A block's entity in a form that the game can change. */
export interface OpenEntity {
  encode(): BlockEntity;
  /** It no longer stands for its block. */
  close(): void;
}

/** A chunk's open entities, by `blockKey`. One that changes is encoded when the chunk's entities are next read. */
export class OpenEntities {
  readonly #open = new Map<number, OpenEntity>();
  readonly #changed = new Map<number, OpenEntity>();

  get(key: number): OpenEntity | undefined {
    return this.#open.get(key);
  }

  add(key: number, entity: OpenEntity): void {
    this.#open.set(key, entity);
  }

  markChanged(key: number): void {
    const entity = this.#open.get(key);
    if (entity) this.#changed.set(key, entity);
  }

  encodeInto(entities: Map<number, BlockEntity>): void {
    if (this.#changed.size === 0) return;
    for (const [key, entity] of this.#changed) entities.set(key, entity.encode());
    this.#changed.clear();
  }

  /** Its changes so far still count. False if it was not open. */
  close(key: number): boolean {
    this.#open.get(key)?.close();
    return this.#open.delete(key);
  }

  closeAll(): void {
    for (const key of this.#open.keys()) this.close(key);
  }
}
