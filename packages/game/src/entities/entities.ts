import { type Session, sendToAll } from '../players/session.ts';
import type { Chunk } from '../world/chunk.ts';
import type { Chunks } from '../world/chunks.ts';
import { chunkKey, chunkOf, type Point } from '../world/dimensions.ts';
import type { Entity } from './entity.ts';

/** The entities of one chunk. There is at least one. */
interface Group<T> {
  readonly chunkX: number;
  readonly chunkZ: number;
  readonly members: Set<T>;
}

const NONE: ReadonlySet<never> = new Set();

/** One world's entities of one kind, by chunk, loaded or not. A client knows of exactly those in the chunks that it has. */
export class Entities<T extends Entity> {
  #reach = 0;
  readonly #chunks: Chunks;
  readonly #groups = new Map<number, Group<T>>();
  readonly #groupOf = new Map<T, Group<T>>();
  readonly #byUuid = new Map<string, T>();

  constructor(chunks: Chunks) {
    this.#chunks = chunks;
  }

  /** No body that has been among them reaches farther than this from its position, sideways. */
  get reach(): number {
    return this.#reach;
  }

  get count(): number {
    return this.#groupOf.size;
  }

  has(entity: T): boolean {
    return this.#groupOf.has(entity);
  }

  find(uuid: string): T | undefined {
    return this.#byUuid.get(uuid);
  }

  /** In the order in which they came into the world. */
  byAge(): T[] {
    return [...this.#byUuid.values()];
  }

  /** In the order in which they came into their chunks. */
  all(): IteratorObject<T> {
    return this.#groupOf.keys();
  }

  /** In the same order. */
  inChunkOf({ x, z }: Point): ReadonlySet<T> {
    return this.#groups.get(chunkKey(chunkOf(x), chunkOf(z)))?.members ?? NONE;
  }

  /** Those in the chunks that come within `range` of a point. */
  around({ x, z }: Point, range: number): T[] {
    const found: T[] = [];
    for (let chunkX = chunkOf(x - range); chunkX <= chunkOf(x + range); chunkX++) {
      for (let chunkZ = chunkOf(z - range); chunkZ <= chunkOf(z + range); chunkZ++) {
        for (const entity of this.#groups.get(chunkKey(chunkX, chunkZ))?.members ?? []) found.push(entity);
      }
    }
    return found;
  }

  /** At least those whose bodies come within a range of any size. It takes no longer than a look at each entity. */
  near(point: Point, range: number): T[] {
    const reach = range + this.#reach;
    const chunksAcross = reach / 8 + 2;
    return chunksAcross ** 2 < this.count ? this.around(point, reach) : [...this.all()];
  }

  /** The loaded chunks that have entities. However many others have some, it takes a look-up per loaded chunk at most. */
  inLoadedChunks(): [Chunk, ReadonlySet<T>][] {
    const found: [Chunk, ReadonlySet<T>][] = [];
    const add = (chunk: Chunk | undefined, group: Group<T> | undefined): void => {
      if (chunk && group && chunk.refusal === undefined) found.push([chunk, group.members]);
    };
    if (this.#groups.size <= this.#chunks.count) {
      for (const group of this.#groups.values()) add(this.#chunks.peek(group.chunkX, group.chunkZ), group);
    } else {
      for (const chunk of this.#chunks.all()) add(chunk, this.#groups.get(chunkKey(chunk.x, chunk.z)));
    }
    return found;
  }

  viewersOf(entity: T): ReadonlySet<Session> {
    const group = this.#groupOf.get(entity);
    return (group && this.#chunks.peek(group.chunkX, group.chunkZ)?.viewers) ?? NONE;
  }

  add(entity: T): void {
    this.#file(entity);
    this.#byUuid.set(entity.uuid, entity);
    this.#reach = Math.max(this.#reach, entity.body.halfWidth);
    sendToAll(this.viewersOf(entity), entity.appearance());
  }

  remove(entity: T): void {
    sendToAll(this.viewersOf(entity), { kind: 'entitiesVanished', entityIds: [entity.entityId] });
    this.#unfile(entity);
    this.#byUuid.delete(entity.uuid);
  }

  /** To be called after each change of an entity's position. */
  follow(entity: T): void {
    const group = this.#groupOf.get(entity);
    const { x, z } = entity.body;
    if (!group || (group.chunkX === chunkOf(x) && group.chunkZ === chunkOf(z))) return;
    const before = this.viewersOf(entity);
    this.#unfile(entity);
    this.#file(entity);
    const after = this.viewersOf(entity);
    sendToAll(before.difference(after), { kind: 'entitiesVanished', entityIds: [entity.entityId] });
    sendToAll(after.difference(before), entity.appearance());
  }

  /** For a client that has just been sent the chunk. */
  show({ x, z }: Chunk, session: Session): void {
    for (const entity of this.#groups.get(chunkKey(x, z))?.members ?? []) session.send(entity.appearance());
  }

  /** For a client that is about to lose the chunk. */
  hide({ x, z }: Chunk, session: Session): void {
    const group = this.#groups.get(chunkKey(x, z));
    if (group) session.send({ kind: 'entitiesVanished', entityIds: Array.from(group.members, (one) => one.entityId) });
  }

  #file(entity: T): void {
    const chunkX = chunkOf(entity.body.x);
    const chunkZ = chunkOf(entity.body.z);
    const key = chunkKey(chunkX, chunkZ);
    const group = this.#groups.get(key) ?? { chunkX, chunkZ, members: new Set<T>() };
    group.members.add(entity);
    this.#groups.set(key, group);
    this.#groupOf.set(entity, group);
  }

  #unfile(entity: T): void {
    const group = this.#groupOf.get(entity);
    this.#groupOf.delete(entity);
    group?.members.delete(entity);
    if (group?.members.size === 0) this.#groups.delete(chunkKey(group.chunkX, group.chunkZ));
  }
}
