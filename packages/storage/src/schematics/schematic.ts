import type { BlockEntity } from '../chunks/index.ts';

export const MAX_SCHEMATIC_BLOCKS = 16_777_216;
/** Of the file, and of what it inflates to: room for the most blocks at two bytes each, with their biomes. */
export const MAX_SCHEMATIC_BYTES = 96 * 2 ** 20;

/** A box of blocks. */
export interface Schematic {
  /** Along x. */
  readonly width: number;
  readonly height: number;
  /** Along z. */
  readonly length: number;
  /** From the position that it is pasted at to its lowest corner, as WorldEdit has it. */
  readonly offset: { readonly x: number; readonly y: number; readonly z: number };
  /** By `(y * length + z) * width + x`. */
  readonly states: Uint16Array;
  /** By the index of their block, whose type they fit. */
  readonly blockEntities: Map<number, BlockEntity>;
}
