import type { Ledger } from '../saving/ledger.ts';
import type { Answer } from './answer.ts';
import type { Block } from './blocks.ts';
import { rejoinAround } from './joins.ts';

/** Writes what a player has placed or broken, with all that follows from it in the blocks around. */
export function change(blocks: readonly Block[], ledger: Ledger, answer: Answer | undefined): void {
  for (const block of blocks) block.write();
  for (const { world, position } of [...blocks, ...blocks.flatMap(rejoinAround)]) {
    ledger.noteBlock(world, position);
    answer?.include(position);
  }
}
