import type { ChunkLight, Section } from '@yeow/game';
import type { ByteWriter } from '../wire/bytes.ts';
import type { Extent } from './extent.ts';

type Sections = ChunkLight['skySections'];

/** `shown` are the sections of `extent`. Light has one more below them, and one above. */
export function writeLight(out: ByteWriter, light: ChunkLight, extent: Extent, shown: readonly Section[]): void {
  const { first, end } = extent;
  // A client takes all for open sky that is more than a section above the highest block.
  const highest = shown.findLastIndex(({ data }) => data !== 0);
  const sky = light.skySections.slice(first, first + highest + 3);
  const block = light.blockSections.slice(first, end + 2);
  for (const mask of [litMask(sky), litMask(block), darkMask(sky), darkMask(block)]) out.varint(1).i32(0).i32(mask);

  for (const sections of [sky, block]) {
    const lit = sections.filter((nibbles) => nibbles !== undefined);
    out.varint(lit.length);
    for (const nibbles of lit) out.byteArray(nibbles);
  }
}

function litMask(sections: Sections): number {
  return sections.reduce((mask, nibbles, bit) => (nibbles ? mask | (1 << bit) : mask), 0);
}

function darkMask(sections: Sections): number {
  return ((1 << sections.length) - 1) & ~litMask(sections);
}
