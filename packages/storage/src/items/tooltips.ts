import { type Compound, field, listField, listTag, tag } from '../nbt/index.ts';
import { numberOf } from './values.ts';

const keys = (names: string) => names.split(/\s+/).map((name) => `minecraft:${name}`);

/** The components whose lines `hide_additional_tooltip` used to hide. */
export const ADDITIONAL_TOOLTIPS = keys(`banner_patterns bees block_entity_data block_state bundle_contents
  charged_projectiles container container_loot firework_explosion fireworks instrument map_id painting/variant
  pot_decorations potion_contents tropical_fish/pattern written_book_content`);

/** Each component that had `show_in_tooltip`, and the key beside it that held the value, if one did. */
const HIDEABLE = Object.entries({
  'minecraft:attribute_modifiers': 'modifiers',
  'minecraft:can_break': 'predicates',
  'minecraft:can_place_on': 'predicates',
  'minecraft:dyed_color': 'rgb',
  'minecraft:enchantments': 'levels',
  'minecraft:jukebox_playable': 'song',
  'minecraft:stored_enchantments': 'levels',
  'minecraft:trim': undefined,
  'minecraft:unbreakable': undefined,
});

const DISPLAY = 'minecraft:tooltip_display';
const HIDE_ALL = 'minecraft:hide_tooltip';
const HIDE_ADDITIONAL = 'minecraft:hide_additional_tooltip';

/** Moves each component's own switch into `tooltip_display`. */
export function gatherTooltips({ [HIDE_ALL]: hidesAll, [HIDE_ADDITIONAL]: hidesMore, ...nbt }: Compound): Compound {
  const hidden = hidesMore ? ADDITIONAL_TOOLTIPS.filter((key) => nbt[key]) : [];
  for (const [key, inner] of HIDEABLE) {
    const old = field(nbt, key, 'compound');
    if (!old) continue;
    const { show_in_tooltip: shows, ...value } = old;
    if (numberOf(shows) === 0) hidden.push(key);
    nbt[key] = (inner && value[inner]) || tag('compound', value);
  }
  if (!hidesAll && hidden.length === 0) return nbt;
  const display = {
    hide_tooltip: hidesAll && tag('byte', 1),
    hidden_components: hidden.length > 0 ? listTag('string', hidden.sort()) : undefined,
  };
  return { ...nbt, [DISPLAY]: tag('compound', display) };
}

export function spreadTooltips(current: Compound): Compound {
  const display = field(current, DISPLAY, 'compound');
  const hidden = listField(display, 'hidden_components', 'string');
  const nbt: Compound = { ...current, [DISPLAY]: undefined };
  if (numberOf(display?.hide_tooltip)) nbt[HIDE_ALL] = tag('compound', {});
  if (ADDITIONAL_TOOLTIPS.some((key) => hidden.includes(key))) nbt[HIDE_ADDITIONAL] = tag('compound', {});
  for (const [key, inner] of HIDEABLE) {
    if (!nbt[key]) continue;
    // One predicate may stand alone, and then stood beside the switch.
    const isBare = !inner || (inner === 'predicates' && nbt[key].type === 'compound');
    const value = isBare ? field(nbt, key, 'compound') : { [inner]: nbt[key] };
    nbt[key] = tag('compound', { ...value, show_in_tooltip: hidden.includes(key) ? tag('byte', 0) : undefined });
  }
  return nbt;
}
