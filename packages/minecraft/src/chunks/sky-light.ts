import { type Chunk, SECTION_VOLUME } from '@yeow/game';

const FULL_LIGHT = 15;

/**
 * Sky light by section, lowest first, two cells to a byte; undefined for a dark section. Light falls straight down
 * and loses each block's opacity, but does not spread sideways. The list ends one section above the highest that
 * holds a block, since a client takes all above that for open sky.
 */
export function skyLight({ sections }: Chunk, opacities: Uint8Array): (Uint8Array | undefined)[] {
  const top = sections.findLastIndex(({ data }) => data !== 0);
  const light: (Uint8Array | undefined)[] = [new Uint8Array(SECTION_VOLUME / 2).fill(FULL_LIGHT * 0x11)];
  const levels = new Uint8Array(256).fill(FULL_LIGHT);

  for (const { data } of sections.slice(0, top + 1).reverse()) {
    const nibbles = new Uint8Array(SECTION_VOLUME / 2);
    let anyLight = 0;
    for (let cell = SECTION_VOLUME - 1; cell >= 0; cell--) {
      const above = levels[cell & 255] as number;
      if (above === 0) continue;
      const opacity = opacities[typeof data === 'number' ? data : (data[cell] as number)] as number;
      const level = Math.max(0, above - opacity);
      levels[cell & 255] = level;
      nibbles[cell >> 1] = (nibbles[cell >> 1] as number) | (level << ((cell & 1) * 4));
      anyLight |= level;
    }
    light.push(anyLight ? nibbles : undefined);
  }
  return light.reverse();
}
