import { type BlockPosition, blockKey, chunkKey } from './dimensions.ts';

/** An action's hold on a block, from raising its event until settling it. */
export class Claim {
  /** Whether anything has written the block since the claim began. */
  written = false;
  #release: PromiseWithResolvers<void> | undefined;

  /** Resolves once the block is free. */
  get released(): Promise<void> {
    this.#release ??= Promise.withResolvers();
    return this.#release.promise;
  }

  release(): void {
    this.#release?.resolve();
  }
}

/** The blocks that actions are parked on. Other actions wait for a claim; writes pass, and leave their mark on it. */
export class BlockClaims {
  readonly #byChunk = new Map<number, Map<number, Claim>>();

  on(x: number, y: number, z: number): Claim | undefined {
    if (this.#byChunk.size === 0) return undefined;
    return this.#byChunk.get(chunkKey(x >> 4, z >> 4))?.get(blockKey(x, y, z));
  }

  /** The block must be free. */
  take({ x, y, z }: BlockPosition): Claim {
    const claim = new Claim();
    const key = chunkKey(x >> 4, z >> 4);
    this.#byChunk.set(key, (this.#byChunk.get(key) ?? new Map<number, Claim>()).set(blockKey(x, y, z), claim));
    return claim;
  }

  release({ x, y, z }: BlockPosition): void {
    const key = chunkKey(x >> 4, z >> 4);
    const claims = this.#byChunk.get(key);
    claims?.get(blockKey(x, y, z))?.release();
    claims?.delete(blockKey(x, y, z));
    if (claims?.size === 0) this.#byChunk.delete(key);
  }
}
