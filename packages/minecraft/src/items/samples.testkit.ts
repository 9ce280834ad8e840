import { tag } from '@yeow/game';
import { registries } from '../configuration/registries.ts';
import { data } from '../wire/protocol.ts';
import { nbtOf, saved } from './slots.testkit.ts';

const idIn = (registry, name) =>
  registries
    .find(({ id }) => id === `minecraft:${registry}`)
    .entries.findIndex(({ key }) => key === `minecraft:${name}`);
const item = (name) => data.itemsByName[name].id;
const text = (words, style = {}) => nbtOf({ text: words, ...style });
const same = (value) => [value, value];

const enchantments = [
  { 'minecraft:sharpness': 255 },
  { enchantments: [{ id: idIn('enchantment', 'sharpness'), level: 255 }] },
];
const explosion = [
  { shape: 'creeper', colors: tag('intArray', [1, 2]), fade_colors: tag('intArray', [3]), has_twinkle: true },
  { shape: 'creeper', colors: [1, 2], fadeColors: [3], hasTrail: false, hasTwinkle: true },
];
const blockTests = [
  [{ blocks: ['minecraft:stone', 'minecraft:dirt'] }, { blocks: '#minecraft:leaves' }],
  {
    predicates: [
      { blockSet: { blockIds: [1, data.blocksByName.dirt.id] } },
      { blockSet: { name: 'minecraft:leaves' } },
    ],
  },
];
const arrows = saved('arrow', { custom_name: 'Bolt' }, 3);
const arrowsSeen = { itemId: item('arrow'), itemCount: 3, components: [{ type: 'custom_name', data: text('Bolt') }] };

/** For each component, a value as vanilla saves it, and what minecraft-protocol should read on the wire. */
export const SAMPLES: Record<string, any[]> = {
  max_stack_size: same(99),
  max_damage: same(300),
  damage: same(7),
  repair_cost: same(3),
  unbreakable: [{}, undefined],
  glider: [{}, undefined],
  rarity: same('epic'),
  enchantment_glint_override: same(false),
  dyed_color: same(0x123456),
  base_color: ['light_gray', 8],
  map_color: same(0xabcdef),
  map_id: same(12),
  ominous_bottle_amplifier: same(4),
  potion_duration_scale: same(0.25),
  trim: [
    { material: 'minecraft:gold', pattern: 'minecraft:vex' },
    { material: { materialId: idIn('trim_material', 'gold') }, pattern: { patternId: idIn('trim_pattern', 'vex') } },
  ],
  instrument: ['minecraft:sing_goat_horn', { data: { instrumentId: idIn('instrument', 'sing_goat_horn') } }],
  jukebox_playable: ['minecraft:cat', { song: { songId: idIn('jukebox_song', 'cat') } }],
  'painting/variant': ['minecraft:kebab', { variantId: idIn('painting_variant', 'kebab') }],
  pot_decorations: [
    ['minecraft:brick', 'minecraft:heart_pottery_sherd'],
    { decorations: [item('brick'), item('heart_pottery_sherd')] },
  ],
  food: [
    { nutrition: 4, saturation: 0.5, can_always_eat: true },
    { nutrition: 4, saturationModifier: 0.5, canAlwaysEat: true },
  ],
  enchantments,
  stored_enchantments: enchantments,
  tooltip_display: [
    { hidden_components: ['minecraft:enchantments', 'minecraft:trim'] },
    { hideTooltip: false, hiddenComponents: [13, 54] },
  ],
  tooltip_style: same('pack:gold'),
  item_model: same('pack:swords/long'),
  note_block_sound: same('minecraft:entity.cat.purr'),
  custom_model_data: same({ floats: [1.5], flags: [true, false], strings: ['a'], colors: [255] }),
  custom_name: [{ text: 'Rock', color: 'red', italic: false }, text('Rock', { color: 'red', italic: false })],
  item_name: [{ translate: 'block.minecraft.ominous_banner' }, nbtOf({ translate: 'block.minecraft.ominous_banner' })],
  profile: [
    {
      name: 'Alex',
      id: tag('intArray', [1, 2, 3, -1]),
      properties: [{ name: 'textures', value: 'e30=' }],
      model: 'slim',
    },
    {
      name: 'Alex',
      uuid: '00000001-0000-0002-0000-0003ffffffff',
      properties: [{ name: 'textures', value: 'e30=' }],
      skinPatch: { model: 'slim' },
    },
  ],
  block_state: [{ level: '7' }, { properties: [{ name: 'level', value: '7' }] }],
  use_cooldown: [
    { seconds: 1.5, cooldown_group: 'pack:wand' },
    { seconds: 1.5, cooldownGroup: 'pack:wand' },
  ],
  lodestone_tracker: [
    { target: { dimension: 'minecraft:overworld', pos: tag('intArray', [-5, -60, -3_000_000]) }, tracked: false },
    {
      globalPosition: { dimensionName: 'minecraft:overworld', location: { x: -5, y: -60, z: -3_000_000 } },
      tracked: false,
    },
  ],
  consumable: [
    { consume_seconds: 0.5, animation: 'drink', sound: { sound_id: 'pack:gulp' } },
    { consume_seconds: 0.5, animation: 'drink', sound: { data: { soundName: 'pack:gulp' } }, makes_particles: true },
  ],
  equippable: [
    { slot: 'head', asset_id: 'pack:crown', allowed_entities: ['minecraft:player'], swappable: false },
    // minecraft-data has the wrong name for slot 4.
    { slot: 'chest', model: 'pack:crown', allowedEntities: { ids: [data.entitiesByName.player.id] }, swappable: false },
  ],
  potion_contents: [
    {
      potion: 'minecraft:infested',
      custom_color: 5,
      custom_effects: [{ id: 'minecraft:unluck', amplifier: tag('byte', -1), duration: -1, show_icon: true }],
    },
    {
      potionId: 45,
      customColor: 5,
      customEffects: [{ id: 26, details: { amplifier: 255, duration: -1, showParticles: true } }],
    },
  ],
  suspicious_stew_effects: [[{ id: 'minecraft:night_vision' }], { effects: [{ effect: 15, duration: 160 }] }],
  banner_patterns: [
    [{ pattern: 'minecraft:rhombus', color: 'cyan' }],
    { layers: [{ pattern: { patternId: idIn('banner_pattern', 'rhombus') }, colorId: 9 }] },
  ],
  attribute_modifiers: [
    [
      {
        type: 'minecraft:scale',
        id: 'a:b',
        amount: tag('double', 0.1),
        operation: 'add_multiplied_total',
        slot: 'feet',
      },
      {
        type: 'minecraft:armor',
        id: 'a:c',
        amount: tag('double', 2),
        operation: 'add_value',
        display: { type: 'override', value: { text: 'Hard', bold: true } },
      },
    ],
    [
      { typeId: 25, name: 'a:b', value: 0.1, operation: 'multiply_total', slot: 'feet', display: { type: 'default' } },
      { typeId: 0, slot: 'any', display: { type: 'override', component: text('Hard', { bold: true }) } },
    ],
  ],
  firework_explosion: explosion,
  fireworks: [
    { flight_duration: tag('byte', 2), explosions: [explosion[0]] },
    { flightDuration: 2, explosions: [explosion[1]] },
  ],
  tool: [
    { rules: [{ blocks: '#minecraft:mineable/axe', speed: 2.5 }], damage_per_block: 0 },
    { rules: [{ blocks: { name: 'minecraft:mineable/axe' }, speed: 2.5 }], defaultMiningSpeed: 1, damagePerBlock: 0 },
  ],
  can_break: blockTests,
  can_place_on: blockTests,
  lore: [
    ['one', { text: 'two', bold: true }],
    [text('one'), text('two', { bold: true })],
  ],
  charged_projectiles: [[arrows], { projectiles: [arrowsSeen] }],
  bundle_contents: [[arrows, saved('stone')], { contents: [arrowsSeen, { itemId: 1, itemCount: 1 }] }],
  container: [[{ item: arrows, slot: 0 }], { contents: [arrowsSeen] }],
  writable_book_content: [{ pages: [{ raw: 'Dear diary' }] }, { pages: [{ content: 'Dear diary' }] }],
  written_book_content: [
    {
      title: { raw: 'Rules' },
      author: 'Sam',
      generation: 2,
      pages: [{ raw: { text: 'Be kind', bold: true } }],
      resolved: true,
    },
    {
      rawTitle: 'Rules',
      author: 'Sam',
      generation: 2,
      pages: [{ content: text('Be kind', { bold: true }) }],
      resolved: true,
    },
  ],
};
