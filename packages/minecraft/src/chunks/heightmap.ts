import type { Section } from '@yeow/game';
import type { ByteWriter } from '../wire/bytes.ts';

const MOTION_BLOCKING = 4;
/** Enough for the heights from 0 to 384, and no more than those from 0 to 256 need. */
const HEIGHT_BITS = 9;
const HEIGHTMAP_LONGS = Math.ceil(256 / Math.floor(64 / HEIGHT_BITS));

const heights = new Uint16Array(256);

/** For each column, how many blocks up from the bottom of `sections` its surface lies. Rain stops there. */
export function writeHeightmap(out: ByteWriter, sections: readonly Section[], surfaceStates: Uint8Array): void {
  heights.fill(0);
  let open = heights.length;
  for (let index = sections.length - 1; index >= 0 && open > 0; index--) {
    const { data } = sections[index] as Section;
    if (typeof data === 'number' && !surfaceStates[data]) continue;
    for (let column = 0; column < 256; column++) {
      if (heights[column] !== 0) continue;
      let y = 15;
      if (typeof data !== 'number') while (y >= 0 && !surfaceStates[data[(y << 8) | column] as number]) y--;
      if (y < 0) continue;
      heights[column] = index * 16 + y + 1;
      open--;
    }
  }
  out.varint(1).varint(MOTION_BLOCKING).varint(HEIGHTMAP_LONGS).packed(heights, HEIGHT_BITS);
}
