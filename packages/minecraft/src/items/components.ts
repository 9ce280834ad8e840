import { tag } from '@yeow/game';
import type { Codec } from './codec.ts';
import { bundle, container, projectiles } from './contents.ts';
import * as ids from './ids.ts';
import * as parts from './parts.ts';
import { color, dye, filterable, no, orEmpty, words, yes } from './parts.ts';
import { list, optional, orJust, pairs, some, struct, usually } from './shapes.ts';
import { text } from './text.ts';
import { flag, float, identifier, int, nothing, position, string, unsignedByte, varint } from './values.ts';

const unit = struct({});
const enchantments = pairs(ids.enchantment, varint(1, 255));
const sound = (usual: string) => usually(tag('compound', { sound_id: tag('string', `minecraft:${usual}`) }), ids.sound);

/**
 * The components that clients are sent and may send. A stack's room is given out in this order, so what can grow
 * large comes last. Formats and ranges are those of 1.21.11.
 */
export const CODECS: ReadonlyMap<string, Codec> = new Map(
  Object.entries({
    max_stack_size: varint(1, 99),
    max_damage: varint(1),
    damage: varint(0),
    repair_cost: varint(0),
    unbreakable: unit,
    glider: unit,
    rarity: words('common uncommon rare epic'),
    enchantment_glint_override: flag,
    dyed_color: color,
    base_color: dye,
    map_color: int,
    map_id: varint(),
    ominous_bottle_amplifier: varint(0, 4),
    potion_duration_scale: float(0),
    trim: struct({ material: ids.holder('trim_material'), pattern: ids.holder('trim_pattern') }),
    instrument: ids.holderOrName('instrument'),
    jukebox_playable: ids.holderOrName('jukebox_song'),
    'painting/variant': ids.holder('painting_variant'),
    pot_decorations: list(ids.item, 4),
    food: struct({ nutrition: varint(0), saturation: float(), can_always_eat: no }),
    enchantments,
    stored_enchantments: enchantments,
    tooltip_display: struct({ hide_tooltip: no, hidden_components: orEmpty(some(ids.componentType)) }),
    tooltip_style: identifier,
    item_model: identifier,
    note_block_sound: identifier,
    custom_model_data: struct({
      floats: orEmpty(list(float())),
      flags: orEmpty(list(flag)),
      strings: orEmpty(list(string())),
      colors: orEmpty(list(color)),
    }),
    custom_name: text,
    item_name: text,
    profile: parts.profile,
    block_state: pairs(string(), string()),
    use_cooldown: struct({ seconds: float(1e-30), cooldown_group: optional(identifier) }),
    lodestone_tracker: struct({ target: optional(struct({ dimension: identifier, pos: position })), tracked: yes }),
    consumable: struct({
      consume_seconds: usually(tag('float', Math.fround(1.6)), float(0)),
      animation: usually(
        tag('string', 'eat'),
        words('none eat drink block bow trident crossbow spyglass toot_horn brush bundle spear'),
      ),
      sound: sound('entity.generic.eat'),
      has_consume_particles: yes,
      on_consume_effects: nothing,
    }),
    equippable: struct({
      // Not the order that minecraft-data gives, which is that of the equipment packet.
      slot: words('mainhand feet legs chest head offhand body saddle'),
      equip_sound: sound('item.armor.equip_generic'),
      asset_id: optional(identifier),
      camera_overlay: optional(identifier),
      allowed_entities: optional(ids.entityTypes),
      dispensable: yes,
      swappable: yes,
      damage_on_hurt: yes,
      equip_on_interact: no,
      can_be_sheared: no,
      shearing_sound: sound('item.shears.snip'),
    }),
    potion_contents: orJust(
      'potion',
      struct({
        potion: optional(ids.potion),
        custom_color: optional(int),
        custom_effects: orEmpty(some(parts.effectInstance)),
        custom_name: optional(string()),
      }),
    ),
    suspicious_stew_effects: some(struct({ id: ids.effect, duration: usually(tag('int', 160), varint()) })),
    banner_patterns: some(struct({ pattern: ids.holder('banner_pattern'), color: dye })),
    attribute_modifiers: some(parts.modifier),
    firework_explosion: parts.explosion,
    fireworks: struct({
      flight_duration: usually(tag('byte', 0), unsignedByte),
      explosions: orEmpty(some(parts.explosion)),
    }),
    tool: struct({
      rules: some(struct({ blocks: ids.blocks, speed: optional(float(1e-30)), correct_for_drops: optional(flag) })),
      default_mining_speed: usually(tag('float', 1), float()),
      damage_per_block: usually(tag('int', 1), varint(0)),
      can_destroy_blocks_in_creative: yes,
    }),
    can_break: parts.blockTests,
    can_place_on: parts.blockTests,
    lore: some(text),
    charged_projectiles: projectiles,
    bundle_contents: bundle,
    container,
    writable_book_content: struct({ pages: orEmpty(some(filterable(string(1024)), 100)) }),
    written_book_content: struct({
      title: filterable(string(32)),
      author: string(),
      generation: usually(tag('int', 0), varint(0, 3)),
      pages: orEmpty(some(filterable(text))),
      resolved: no,
    }),
  }),
);

/** No item has one of these by default, unless with an empty value, or a rocket's flight of 1. */
const RARELY_DEFAULT = new Set(
  `damage repair_cost unbreakable dyed_color base_color map_id ominous_bottle_amplifier trim painting/variant
  enchantments stored_enchantments custom_model_data custom_name potion_contents suspicious_stew_effects banner_patterns
  firework_explosion fireworks lore charged_projectiles bundle_contents`.split(/\s+/),
);

/** A client forgets a component that equals its item's default, and minecraft-data does not list the defaults. */
export function mayBeDefault(name: string, bytes: Buffer): boolean {
  const isEmpty = bytes.length > 0 && bytes.every((byte) => byte === 0);
  return !RARELY_DEFAULT.has(name) || isEmpty || (name === 'fireworks' && bytes[0] === 1 && bytes[1] === 0);
}
