import type { Player, Point } from '../index.ts';

const GLYPHS: Readonly<Record<string, string>> = { air: '·', grass_block: '"', dirt: ':', gold_block: '#' };

/** The blocks that a client has between two corners with the same z, as lines of text with a key. */
export function picture(viewer: Player, [left, bottom, z]: Point, [right, top]: Point): string[] {
  const key = new Set<string>();
  const rows: string[] = [];
  for (let y = top; y >= bottom; y--) {
    const glyphs: string[] = [];
    for (let x = left; x <= right; x++) {
      const name = viewer.blockAt([x, y, z])?.name ?? 'unloaded';
      const glyph = GLYPHS[name] ?? '?';
      key.add(`${glyph} ${name}`);
      glyphs.push(glyph);
    }
    rows.push(glyphs.join(' '));
  }
  return [...rows, [...key].join('   ')];
}
