import type { Chunk } from '../world/chunk.ts';
import { chunkKey, squareAround } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import type { Session } from './session.ts';

/** How many chunks past the next one are asked for ahead of their turn. */
const LOOK_AHEAD = 48;

/** The chunks around a center, as offsets, nearest first. */
export interface ViewShape {
  readonly radius: number;
  readonly offsets: readonly (readonly [number, number])[];
}

export function viewShape(viewDistance: number): ViewShape {
  // A client draws a chunk only once it has all eight neighbours.
  const radius = viewDistance + 1;
  return { radius, offsets: squareAround(0, 0, radius).sort((a, b) => Math.hypot(...a) - Math.hypot(...b)) };
}

/** Which chunks one client has, with their entities, and which it gets next. */
export class ChunkView {
  readonly #session: Session;
  readonly world: World;
  readonly #shape: ViewShape;
  readonly #shown = new Map<number, Chunk>();
  #centerX = Number.NaN;
  #centerZ = Number.NaN;
  /** Every offset before this one is shown. */
  #next = 0;

  constructor(session: Session, world: World, shape: ViewShape) {
    this.#session = session;
    this.world = world;
    this.#shape = shape;
  }

  get hasCenter(): boolean {
    return this.#shown.has(chunkKey(this.#centerX, this.#centerZ));
  }

  /** False if that was the center already. */
  centerOn(chunkX: number, chunkZ: number): boolean {
    if (chunkX === this.#centerX && chunkZ === this.#centerZ) return false;
    this.#centerX = chunkX;
    this.#centerZ = chunkZ;
    this.#next = 0;
    for (const [key, chunk] of this.#shown) {
      // One ring of slack, so that pacing across a border does not resend a row each time.
      if (Math.max(Math.abs(chunk.x - chunkX), Math.abs(chunk.z - chunkZ)) <= this.#shape.radius + 1) continue;
      this.#shown.delete(key);
      chunk.viewers.delete(this.#session);
      this.#hide(chunk);
    }
    this.#session.send({ kind: 'viewCentered', chunkX, chunkZ });
    return true;
  }

  /** Sends the nearest chunk that the client lacks, if it can be lit and the client is keeping up. */
  showNext(): Chunk | undefined {
    if (this.#session.congested) return undefined;
    const { world } = this;
    const { offsets } = this.#shape;
    for (let at = this.#next; at < offsets.length; at++) {
      const [offsetX, offsetZ] = offsets[at] as readonly [number, number];
      const x = this.#centerX + offsetX;
      const z = this.#centerZ + offsetZ;
      if (this.#shown.has(chunkKey(x, z))) {
        if (at === this.#next) this.#next++;
        continue;
      }
      const chunk = world.chunks.loaded(x, z);
      const light = chunk && world.lightOf(x, z);
      if (!light && this.#isBlocked(x, z)) continue;
      if (!chunk || !light) return undefined;
      this.#shown.set(chunkKey(x, z), chunk);
      chunk.viewers.add(this.#session);
      this.#session.send({ kind: 'chunkShown', chunk, light, world });
      world.drops.show(chunk, this.#session);
      world.figures.show(chunk, this.#session);
      return chunk;
    }
    return undefined;
  }

  /** Asks for the next chunks that the client lacks, and for the neighbours that their light depends on. */
  prefetch(): void {
    const { offsets } = this.#shape;
    for (let at = this.#next, left = LOOK_AHEAD; at < offsets.length && left > 0; at++) {
      const [offsetX, offsetZ] = offsets[at] as readonly [number, number];
      const x = this.#centerX + offsetX;
      const z = this.#centerZ + offsetZ;
      if (this.#shown.has(chunkKey(x, z)) || this.#isBlocked(x, z)) continue;
      for (const [nearX, nearZ] of squareAround(x, z, 1)) this.world.chunks.prefetch(nearX, nearZ);
      left--;
    }
  }

  hideAll(): void {
    for (const chunk of this.#shown.values()) this.#hide(chunk);
  }

  close(): void {
    for (const chunk of this.#shown.values()) chunk.viewers.delete(this.#session);
    this.#shown.clear();
  }

  #hide(chunk: Chunk): void {
    this.world.drops.hide(chunk, this.#session);
    this.world.figures.hide(chunk, this.#session);
    this.#session.send({ kind: 'chunkHidden', chunk });
  }

  /** A chunk that failed to load holds up its neighbours, which need it for their light, and no others. */
  #isBlocked(chunkX: number, chunkZ: number): boolean {
    const { chunks } = this.world;
    return chunks.hasFailures && squareAround(chunkX, chunkZ, 1).some(([x, z]) => chunks.hasFailed(x, z));
  }
}
