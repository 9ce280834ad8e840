import type { Chunk } from '../world/chunk.ts';
import type { Flood } from './flood.ts';
import { BRIGHT, DARK, LIGHT_SECTIONS, levelIn, type Nibbles } from './nibbles.ts';
import { slotOf } from './places.ts';

/** How a chunk meets the next one along an axis. */
interface Border {
  /** From the one chunk to the other. */
  readonly direction: number;
  readonly chunkStep: number;
  /** The cells of a section that touch the chunk before it. */
  readonly firstCells: Uint16Array;
  /** From one of those to the cell at the far side of its section. */
  readonly across: number;
}

const alongBorder = (stride: number) =>
  new Uint16Array(256).map((_, index) => ((index >> 4) << 8) | ((index & 15) * stride));
const EAST: Border = { direction: 1, chunkStep: 1, firstCells: alongBorder(16), across: 15 };
const SOUTH: Border = { direction: 5, chunkStep: 3, firstCells: alongBorder(1), across: 15 * 16 };

/**
 * The light of the centre of nine chunks, given what each has alone. That is settled everywhere but at their borders,
 * so only the differences there have to spread.
 */
export function acrossBorders(around: readonly Chunk[], own: readonly (readonly Nibbles[])[], flood: Flood): Nibbles[] {
  for (let position = 0; position < 9; position++)
    flood.lay(position, around[position] as Chunk, own[position] as Nibbles[]);
  for (let position = 0; position < 9; position++) {
    if (position % 3 < 2) cross(EAST, position, own, flood);
    if (position < 6) cross(SOUTH, position, own, flood);
  }
  return flood.finish();
}

function cross(border: Border, position: number, own: readonly (readonly Nibbles[])[], flood: Flood): void {
  const { direction, chunkStep, firstCells, across } = border;
  const nearLight = own[position] as Nibbles[];
  const farLight = own[position + chunkStep] as Nibbles[];
  for (let section = 0; section < LIGHT_SECTIONS; section++) {
    const near = nearLight[section] as Nibbles;
    const far = farLight[section] as Nibbles;
    if (near === far && (near === DARK || near === BRIGHT)) continue;
    const nearFirst = slotOf(position, section) << 12;
    const farFirst = slotOf(position + chunkStep, section) << 12;
    for (let index = 0; index < firstCells.length; index++) {
      const cell = firstCells[index] as number;
      const nearLevel = levelIn(near, cell + across);
      const farLevel = levelIn(far, cell);
      if (nearLevel > farLevel + 1) flood.shine(nearFirst | (cell + across), direction, nearLevel - 1);
      else if (farLevel > nearLevel + 1) flood.shine(farFirst | cell, direction ^ 1, farLevel - 1);
    }
  }
}
