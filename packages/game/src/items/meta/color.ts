import { field, numberOf, tag } from '@yeow/storage';
import type { ItemType } from '../../materials/materials.ts';
import { fromRgb } from '../../text/color.ts';
import { amend, intIn, isRecord, type MetaField } from './field.ts';
import { CONTENTS, holdsPotion } from './potions.ts';

const DYE = 'minecraft:dyed_color';

const takesDye = ({ name }: ItemType) => name.startsWith('leather_') || name === 'wolf_armor';

function rgbOf(color: unknown): number | undefined {
  if (typeof color === 'string') return /^#[0-9a-f]{6}$/i.test(color) ? Number.parseInt(color.slice(1), 16) : undefined;
  if (!isRecord(color)) return undefined;
  const [r, g, b] = [color.r, color.g, color.b].map((part) => intIn(part ?? 255, 0, 255));
  return r === undefined || g === undefined || b === undefined ? undefined : (r << 16) | (g << 8) | b;
}

export const color: MetaField<string> = {
  read(nbt, type) {
    const stored = holdsPotion(type) ? field(nbt, CONTENTS, 'compound')?.custom_color : nbt[DYE];
    const rgb = holdsPotion(type) || takesDye(type) ? numberOf(stored) : undefined;
    return rgb === undefined ? undefined : fromRgb(rgb & 0xffffff);
  },
  write(nbt, value, type) {
    const rgb = rgbOf(value);
    if (rgb === undefined && value !== undefined) return;
    const stored = rgb === undefined ? undefined : tag('int', rgb);
    if (holdsPotion(type)) amend(nbt, CONTENTS, { custom_color: stored });
    else if (takesDye(type)) nbt[DYE] = stored;
  },
};
