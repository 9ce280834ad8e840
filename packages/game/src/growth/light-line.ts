import type { ChunkLight, Lighting } from '../light/index.ts';
import type { Chunk } from '../world/chunk.ts';
import type { Proposal } from './proposals.ts';

/** Past these, a change is left out. */
const MAX_CHUNKS = 256;
const MAX_PER_CHUNK = 32;
/** The most changes that are looked at in a tick, and a chunk's more. */
const SERVED_PER_TICK = 128;
/** Lighting a chunk can take milliseconds, so it is done at most once in so many ticks. */
export const RELIGHT_TICKS = 4;

/** The changes that depend on light, until it is their chunk's turn to be lit. */
export class LightLine {
  readonly #lighting: Lighting;
  readonly #waiting = new Map<Chunk, Proposal[]>();
  #restingTicks = 0;

  constructor(lighting: Lighting) {
    this.#lighting = lighting;
  }

  add(chunk: Chunk, proposal: Proposal): void {
    const waiting = this.#waiting.get(chunk);
    if (!waiting && this.#waiting.size < MAX_CHUNKS) this.#waiting.set(chunk, [proposal]);
    else if (waiting && waiting.length < MAX_PER_CHUNK) waiting.push(proposal);
  }

  /** To be called once a tick. Gives those whose turn has come, and that have the light they need. */
  serve(): Proposal[] {
    const lit: Proposal[] = [];
    if (this.#restingTicks > 0 && --this.#restingTicks > 0) return lit;
    let served = 0;
    for (const [chunk, waiting] of this.#waiting) {
      this.#waiting.delete(chunk);
      const { world } = (waiting[0] as Proposal).ticked;
      const { floods } = this.#lighting;
      const light = world.isOpen ? world.lightOf(chunk.x, chunk.z) : undefined;
      if (light) lit.push(...waiting.filter((proposal) => isLit(proposal, light)));
      if (this.#lighting.floods !== floods) this.#restingTicks = RELIGHT_TICKS;
      served += waiting.length;
      if (this.#restingTicks > 0 || served >= SERVED_PER_TICK) break;
    }
    return lit;
  }
}

function isLit({ change, ticked }: Proposal, light: ChunkLight): boolean {
  if (!change.light) return true;
  const { y, least, countsSky } = change.light;
  const { x, z } = ticked.position;
  return light.block(x, y, z) >= least || (countsSky && light.sky(x, y, z) >= least);
}
