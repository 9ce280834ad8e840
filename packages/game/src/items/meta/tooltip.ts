import { ADDITIONAL_TOOLTIPS, type Compound, field, listField, listTag, numberOf, tag } from '@yeow/storage';
import { amend, checkLength, type MetaField, unlessEmpty } from './field.ts';

const DISPLAY = 'minecraft:tooltip_display';

/** The components that each flag hides, as Paper has them. */
const FLAGS = new Map([
  ['HIDE_ENCHANTS', ['minecraft:enchantments']],
  ['HIDE_ATTRIBUTES', ['minecraft:attribute_modifiers']],
  ['HIDE_UNBREAKABLE', ['minecraft:unbreakable']],
  ['HIDE_DESTROYS', ['minecraft:can_break']],
  ['HIDE_PLACED_ON', ['minecraft:can_place_on']],
  ['HIDE_ADDITIONAL_TOOLTIP', [...ADDITIONAL_TOOLTIPS, 'minecraft:jukebox_playable']],
  ['HIDE_DYE', ['minecraft:dyed_color']],
  ['HIDE_ARMOR_TRIM', ['minecraft:trim']],
  ['HIDE_STORED_ENCHANTS', ['minecraft:stored_enchantments']],
]);

function hiddenBy(flag: unknown): string[] {
  if (typeof flag !== 'string') return [];
  return FLAGS.get(flag.toUpperCase().replace('ITEM_SPECIFICS', 'ADDITIONAL_TOOLTIP')) ?? [];
}

const hiddenIn = (nbt: Compound) => listField(field(nbt, DISPLAY, 'compound'), 'hidden_components', 'string');

function flagsOf(nbt: Compound): string[] {
  const hidden = hiddenIn(nbt);
  return [...FLAGS].filter(([, keys]) => keys.every((key) => hidden.includes(key))).map(([flag]) => flag);
}

export const itemFlags: MetaField<string[]> = {
  read: (nbt) => unlessEmpty(flagsOf(nbt)),
  write(nbt, value = []) {
    if (!Array.isArray(value)) return;
    checkLength('itemFlags', value);
    const flagged = flagsOf(nbt).flatMap(hiddenBy);
    const hidden = [...hiddenIn(nbt).filter((key) => !flagged.includes(key)), ...value.flatMap(hiddenBy)];
    amend(nbt, DISPLAY, { hidden_components: listTag('string', hidden) });
  },
};

export const hideTooltip: MetaField<true> = {
  read: (nbt) => (numberOf(field(nbt, DISPLAY, 'compound')?.hide_tooltip) ? true : undefined),
  write(nbt, value = false) {
    if (typeof value === 'boolean') amend(nbt, DISPLAY, { hide_tooltip: tag('byte', Number(value)) });
  },
};
