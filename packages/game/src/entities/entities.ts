import { type Session, sendToAll } from '../players/session.ts';
import type { Chunk } from '../world/chunk.ts';
import type { Chunks } from '../world/chunks.ts';
import { chunkKey, chunkOf, type Point } from '../world/dimensions.ts';
import type { Entity } from './entity.ts';

/** The entities of one chunk. There is at least one. */
interface Group {
  readonly chunkX: number;
  readonly chunkZ: number;
  readonly members: Set<Entity>;
}

const NONE: ReadonlySet<never> = new Set();

/** One world's entities by chunk, loaded or not. A client knows of exactly those in the chunks that it has. */
export class Entities {
  readonly #chunks: Chunks;
  readonly #groups = new Map<number, Group>();
  readonly #groupOf = new Map<Entity, Group>();
  readonly #byUuid = new Map<string, Entity>();

  constructor(chunks: Chunks) {
    this.#chunks = chunks;
  }

  get count(): number {
    return this.#groupOf.size;
  }

  has(entity: Entity): boolean {
    return this.#groupOf.has(entity);
  }

  find(uuid: string): Entity | undefined {
    return this.#byUuid.get(uuid);
  }

  /** In the order in which they came into their chunks. */
  all(): IteratorObject<Entity> {
    return this.#groupOf.keys();
  }

  /** In the same order. */
  inChunkOf({ x, z }: Point): ReadonlySet<Entity> {
    return this.#groups.get(chunkKey(chunkOf(x), chunkOf(z)))?.members ?? NONE;
  }

  /** Those in the chunks that come within `range` of a point. */
  around({ x, z }: Point, range: number): Entity[] {
    const found: Entity[] = [];
    for (let chunkX = chunkOf(x - range); chunkX <= chunkOf(x + range); chunkX++) {
      for (let chunkZ = chunkOf(z - range); chunkZ <= chunkOf(z + range); chunkZ++) {
        for (const entity of this.#groups.get(chunkKey(chunkX, chunkZ))?.members ?? []) found.push(entity);
      }
    }
    return found;
  }

  /** At least those of `around`, for a range of any size: it takes no longer than a look at each entity. */
  near(point: Point, range: number): Entity[] {
    const chunksAcross = range / 8 + 2;
    return chunksAcross ** 2 < this.count ? this.around(point, range) : [...this.all()];
  }

  /** The loaded chunks that have entities. However many others have some, it takes a look-up per loaded chunk at most. */
  inLoadedChunks(): [Chunk, ReadonlySet<Entity>][] {
    const found: [Chunk, ReadonlySet<Entity>][] = [];
    const add = (chunk: Chunk | undefined, group: Group | undefined): void => {
      if (chunk && group && chunk.refusal === undefined) found.push([chunk, group.members]);
    };
    if (this.#groups.size <= this.#chunks.count) {
      for (const group of this.#groups.values()) add(this.#chunks.peek(group.chunkX, group.chunkZ), group);
    } else {
      for (const chunk of this.#chunks.all()) add(chunk, this.#groups.get(chunkKey(chunk.x, chunk.z)));
    }
    return found;
  }

  viewersOf(entity: Entity): ReadonlySet<Session> {
    const group = this.#groupOf.get(entity);
    return (group && this.#chunks.peek(group.chunkX, group.chunkZ)?.viewers) ?? NONE;
  }

  add(entity: Entity): void {
    this.#file(entity);
    this.#byUuid.set(entity.uuid, entity);
    sendToAll(this.viewersOf(entity), entity.appearance());
  }

  remove(entity: Entity): void {
    sendToAll(this.viewersOf(entity), { kind: 'entitiesVanished', entityIds: [entity.entityId] });
    this.#unfile(entity);
    this.#byUuid.delete(entity.uuid);
  }

  /** To be called after each change of an entity's position. */
  follow(entity: Entity): void {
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

  #file(entity: Entity): void {
    const [chunkX, chunkZ] = [chunkOf(entity.body.x), chunkOf(entity.body.z)];
    const key = chunkKey(chunkX, chunkZ);
    const group = this.#groups.get(key) ?? { chunkX, chunkZ, members: new Set<Entity>() };
    group.members.add(entity);
    this.#groups.set(key, group);
    this.#groupOf.set(entity, group);
  }

  #unfile(entity: Entity): void {
    const group = this.#groupOf.get(entity);
    this.#groupOf.delete(entity);
    group?.members.delete(entity);
    if (group?.members.size === 0) this.#groups.delete(chunkKey(group.chunkX, group.chunkZ));
  }
}
