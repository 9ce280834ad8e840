import type { Block } from '../building/blocks.ts';

/** What a random tick would do. */
export interface Change {
  /** Undefined for a change that plugins are not told of. */
  readonly event?: 'blockGrow' | 'blockSpread' | 'blockFade';
  /** As they will be. The event is about the first. */
  readonly becomes: readonly [Block, ...Block[]];
  /** The block that it spreads from, or a fruit's stem. */
  readonly source?: Block;
  /** The light that it needs in the ticked block's column. That is dear to find, and so is asked last. */
  readonly light?: { readonly y: number; readonly least: number; readonly countsSky: boolean };
}

export interface Rule {
  readonly names: RegExp;
  /** How many random ticks the block gets for another's one. 0 in a state that has no use for them. Usually 1. */
  weight?(block: Pick<Block, 'properties'>): number;
  /** What a tick costs beyond the usual, in rough microseconds. */
  readonly extraCost?: number;
  tick(block: Block, random: () => number): Change | undefined;
}

/** What plants need, at any time of day. */
export const brightAt = (y: number): NonNullable<Change['light']> => ({ y, least: 9, countsSky: true });
