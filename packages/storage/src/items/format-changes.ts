import { NBT_TEXT_VERSION, textFromJson, textToJson } from '../chunks/block-entities/text.ts';
import { type Change, each, within, withTextFor } from '../chunks/block-entities/text-fields.ts';
import { type Compound, field, listField, listTag, type Tag, tag } from '../nbt/index.ts';
import { gatherTooltips, spreadTooltips } from './tooltips.ts';
import { numberOf } from './values.ts';

type Step = (components: Compound) => Compound;

/** A change to the format of components. `up` leaves alone what already has the new format. */
interface FormatChange {
  /** The first data version that has it. */
  readonly since: number;
  readonly up: Step;
  readonly down?: Step;
}

export const atKeys = (changes: Record<string, Change>): Step => {
  const change = within(changes);
  return (nbt) => change(tag('compound', nbt)).value as Compound;
};

const ofString =
  (change: (text: string) => string): Change =>
  (from) =>
    from.type === 'string' ? tag('string', change(from.value)) : from;

const ofCompound =
  (change: Step): Change =>
  (from) =>
    from.type === 'compound' ? tag('compound', change(from.value)) : from;

function atAttributes(rename: (key: string) => string): Step {
  const modifiers = each(within({ type: ofString(rename) }));
  return atKeys({ 'minecraft:attribute_modifiers': (from) => within({ modifiers })(modifiers(from)) });
}

const OF_PLAYERS = /_interaction_range$|^(block_break|sneaking|submerged_mining)_speed$|^mining_efficiency$|^sweeping_/;

function withAttributePrefix(key: string): string {
  const name = /^minecraft:(\w+)$/.exec(key)?.[1];
  if (name === undefined) return key;
  return `minecraft:${OF_PLAYERS.test(name) ? 'player' : name === 'spawn_reinforcements' ? 'zombie' : 'generic'}.${name}`;
}

/** How a food is eaten became components of their own. */
function splitFood(nbt: Compound): Compound {
  const old = field(nbt, 'minecraft:food', 'compound');
  if (!old || nbt['minecraft:consumable']) return nbt;
  const { eat_seconds: seconds, effects: _, using_converts_to: remainder, ...food } = old;
  const effects = listField(old, 'effects', 'compound').map(({ effect, probability }) => ({
    type: tag('string', 'minecraft:apply_effects'),
    effects: listTag('compound', effect?.type === 'compound' ? [effect.value] : []),
    probability,
  }));
  const consumable = {
    consume_seconds: seconds,
    on_consume_effects: effects.length > 0 ? listTag('compound', effects) : undefined,
  };
  return {
    ...nbt,
    'minecraft:food': tag('compound', food),
    'minecraft:consumable': tag('compound', consumable),
    ...(remainder && { 'minecraft:use_remainder': remainder }),
  };
}

function resistFire({ 'minecraft:fire_resistant': resists, ...nbt }: Compound): Compound {
  const resistance = tag('compound', { types: tag('string', '#minecraft:is_fire') });
  return resists ? { ...nbt, 'minecraft:damage_resistant': resistance } : nbt;
}

/** A lock was the name of its key. That name is JSON until the change of text, further down. */
function lockOfName(from: Tag): Tag {
  if (from.type !== 'string') return from;
  const name = { 'minecraft:custom_name': tag('string', JSON.stringify(from.value)) };
  return tag('compound', { components: tag('compound', name) });
}

function modelDataOfNumber(from: Tag): Tag {
  const number = numberOf(from);
  return number === undefined ? from : tag('compound', { floats: listTag('float', [Math.fround(number)]) });
}

function numberOfModelData(from: Tag): Tag {
  return from.type === 'compound' ? tag('int', (listField(from.value, 'floats', 'float')[0] ?? 0) | 0) : from;
}

function atText(text: Change, fromVersion: number, toVersion: number): Step {
  const filterable = within({ raw: text, filtered: text });
  const page: Change = (from) => (from.type === 'compound' && from.value.raw ? filterable : text)(from);
  return atKeys({
    'minecraft:custom_name': text,
    'minecraft:item_name': text,
    'minecraft:lore': each(text),
    'minecraft:written_book_content': within({ pages: each(page) }),
    'minecraft:lock': within({ components: within({ 'minecraft:custom_name': text }) }),
    'minecraft:block_entity_data': ofCompound((nbt) => withTextFor(nbt, fromVersion, toVersion)),
  });
}

/** From 1.21 to 1.21.11, oldest first. What an older version lacked keeps today's form on the way down. */
export const FORMAT_CHANGES: readonly FormatChange[] = [
  {
    since: 4055,
    up: atAttributes((key) => key.replace(/^(minecraft:)?(generic|horse|player|zombie)\./, 'minecraft:')),
    down: atAttributes(withAttributePrefix),
  },
  { since: 4059, up: splitFood },
  { since: 4064, up: resistFire },
  { since: 4068, up: atKeys({ 'minecraft:lock': lockOfName }) },
  {
    since: 4175,
    up: atKeys({
      'minecraft:custom_model_data': modelDataOfNumber,
      'minecraft:equippable': ofCompound(({ model, ...others }) => ({ asset_id: model, ...others })),
    }),
    down: atKeys({
      'minecraft:custom_model_data': numberOfModelData,
      'minecraft:equippable': ofCompound(({ asset_id, ...others }) => ({ model: asset_id, ...others })),
    }),
  },
  {
    since: NBT_TEXT_VERSION,
    up: atText(textFromJson, 0, NBT_TEXT_VERSION),
    down: atText(textToJson, NBT_TEXT_VERSION, 0),
  },
  { since: 4307, up: gatherTooltips, down: spreadTooltips },
];
