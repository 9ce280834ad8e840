import {
  type Compound,
  componentKey,
  elementsOf,
  field,
  listField,
  listOf,
  listTag,
  numberOf,
  sorted,
  type Tag,
  tag,
} from '@yeow/storage';

/** Gives the one spelling of a value, or undefined where it says the same as no value. */
type Spelling = (value: Tag, all: Compound) => Tag | undefined;

const EMPTY = tag('compound', {});

function isEmpty(value: Tag): boolean {
  if (value.type === 'list') return value.value.value.length === 0;
  return value.type === 'compound' && !Object.values(value.value).some(Boolean);
}

const unlessEmpty = (value: Tag) => (isEmpty(value) ? undefined : value);
const unlessZero = (value: Tag) => (numberOf(value) === 0 ? undefined : value);

function withoutEmptyParts(value: Tag): Tag {
  if (value.type !== 'compound') return value;
  return tag('compound', Object.fromEntries(Object.entries(value.value).filter(([, part]) => part && !isEmpty(part))));
}

/** A string may stand for a compound with only that key. */
const inFull = (value: Tag, key: string) => (value.type === 'string' ? tag('compound', { [key]: value }) : value);

/** Like vanilla, this writes text without a style as a string. */
function text(value: Tag): Tag {
  if (value.type === 'list') return listOf(elementsOf(value.value).map(text));
  if (value.type !== 'compound') return value;
  const part = { ...value.value };
  if (part.text?.type === 'string' && Object.values(part).filter(Boolean).length === 1) return part.text;
  if (part.color?.type === 'string') part.color = tag('string', part.color.value.toLowerCase());
  part.extra &&= text(part.extra);
  part.with &&= text(part.with);
  return tag('compound', part);
}

function tooltipDisplay(value: Tag): Tag | undefined {
  if (value.type !== 'compound') return value;
  const { hide_tooltip: hidesAll, hidden_components: hidden } = value.value;
  const keys = [...new Set(listField(value.value, 'hidden_components', 'string').map(componentKey))].sort();
  const parts = {
    hide_tooltip: hidesAll && unlessZero(hidesAll),
    hidden_components: keys.length > 0 ? listTag('string', keys) : hidden && unlessEmpty(hidden),
  };
  return unlessEmpty(tag('compound', { ...value.value, ...parts }));
}

const SPELLINGS = new Map(
  Object.entries<Spelling>({
    banner_patterns: unlessEmpty,
    bundle_contents: unlessEmpty,
    charged_projectiles: unlessEmpty,
    container: unlessEmpty,
    custom_data: unlessEmpty,
    custom_model_data: withoutEmptyParts,
    custom_name: text,
    // What is given a durability wears out only if it has a damage too.
    damage: (value, all) => (field(all, 'minecraft:max_damage', 'int') ? value : unlessZero(value)),
    enchantments: unlessEmpty,
    item_name: text,
    lore: (value) => unlessEmpty(text(value)),
    potion_contents: (value) => unlessEmpty(withoutEmptyParts(inFull(value, 'potion'))),
    profile: (value) => withoutEmptyParts(inFull(value, 'name')),
    repair_cost: unlessZero,
    stored_enchantments: unlessEmpty,
    tooltip_display: tooltipDisplay,
  }).map(([name, spelling]) => [`minecraft:${name}`, spelling]),
);

/** Spells equal components alike, so that their stacks pile up wherever each came from. */
export function canonical(components: Compound): Compound {
  const given = Object.entries(components).flatMap(([key, value]) =>
    value ? [[componentKey(key), value] as const] : [],
  );
  const all: Compound = Object.fromEntries(given);
  const spelled = given.map(([key, value]) => {
    if (key.startsWith('!')) return [key, all[key.slice(1)] ? undefined : EMPTY];
    const spelling = SPELLINGS.get(key);
    return [key, spelling ? spelling(value, all) : value];
  });
  return sorted(Object.fromEntries(spelled));
}
