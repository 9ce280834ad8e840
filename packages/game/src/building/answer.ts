import type { Player } from '../players/player.ts';
import { type BlockPosition, blockKey } from '../world/dimensions.ts';
import { chunkAt, entityAt } from './blocks.ts';

/** The truth that a client is owed for one of its guesses. */
export class Answer {
  /** What has to follow the blocks. */
  afterwards: (() => void) | undefined;
  readonly #player: Player;
  readonly #sequence: number;
  readonly #positions = new Map<string, BlockPosition>();

  constructor(player: Player, sequence: number) {
    this.#player = player;
    this.#sequence = sequence;
  }

  /** Blocks that have changed, or that the client may think have. */
  include(...positions: readonly BlockPosition[]): void {
    for (const position of positions) this.#positions.set(`${position.x},${position.y},${position.z}`, position);
  }

  send(): void {
    const { world, session } = this.#player;
    for (const position of this.#positions.values()) {
      const state = world.stateAt(position);
      const isShown = chunkAt(world, position)?.viewers.has(session);
      if (state !== undefined && isShown) session.send({ kind: 'block', position, state });
    }
    session.send({ kind: 'settled', sequence: this.#sequence });
    // Only now does a client put back a sign that it thought broken, and it puts it back blank.
    showEntities(this.#player, this.#positions.values());
    this.afterwards?.();
  }
}

/** Tells one client, ahead of the flush, what it may see of these blocks' entities. */
export function showEntities({ world, session }: Player, positions: Iterable<BlockPosition>): void {
  for (const position of positions) {
    const chunk = chunkAt(world, position);
    if (!chunk?.viewers.has(session) || !entityAt(world, position)?.shown) continue;
    session.send({ kind: 'blockEntityChanged', chunk, key: blockKey(position.x, position.y, position.z) });
  }
}
