import type { Chunk } from '../world/chunk.ts';
import { SECTION_VOLUME } from '../world/dimensions.ts';
import type { Section } from '../world/section.ts';
import type { Flood } from './flood.ts';
import { DARK, LIGHT_SECTIONS, type Nibbles } from './nibbles.ts';
import type { Optics } from './optics.ts';
import { CENTRE, slotOf } from './places.ts';

const UNLIT = new Array<Nibbles>(LIGHT_SECTIONS).fill(DARK);

/** The light that a chunk's blocks would give it between solid walls. */
export function ownBlockLight(chunk: Chunk, { emissions }: Optics, flood: Flood): Nibbles[] {
  flood.lay(CENTRE, chunk, UNLIT);
  for (let index = 0; index < chunk.sections.length; index++) {
    const { data } = chunk.sections[index] as Section;
    const first = slotOf(CENTRE, index + 1) << 12;
    if (typeof data !== 'number') lightLamps(data, first, emissions, flood);
    else if (emissions[data])
      for (let cell = 0; cell < SECTION_VOLUME; cell++) flood.raise(first | cell, emissions[data]);
  }
  return flood.finish();
}

function lightLamps(states: Uint16Array, first: number, emissions: Uint8Array, flood: Flood): void {
  for (let cell = 0; cell < SECTION_VOLUME; cell++) {
    const level = emissions[states[cell] as number] as number;
    if (level > 0) flood.raise(first | cell, level);
  }
}
