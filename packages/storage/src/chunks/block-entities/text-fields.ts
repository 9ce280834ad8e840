import { type Compound, type Tag, tag } from '../../nbt/index.ts';
import { elementsOf, listOf } from './json.ts';
import { NBT_TEXT_VERSION, textFromJson, textToJson } from './text.ts';

export type Change = (from: Tag) => Tag;

/** Changes the named keys of a compound, where it has them. */
export const within =
  (changes: Record<string, Change>): Change =>
  (from) => {
    if (from.type !== 'compound') return from;
    const value = { ...from.value };
    for (const [key, change] of Object.entries(changes)) value[key] &&= change(value[key]);
    return tag('compound', value);
  };

export const each =
  (change: Change): Change =>
  (from) =>
    from.type === 'list' ? listOf(elementsOf(from.value).map(change)) : from;

/** Applies `text` wherever a block entity, or an item in it, holds a text component. */
function atTextFields(text: Change): Change {
  const item = within({ components: (from) => components(from) });
  const filterable = within({ raw: text, filtered: text });
  const components: Change = within({
    'minecraft:custom_name': text,
    'minecraft:item_name': text,
    'minecraft:lore': each(text),
    'minecraft:written_book_content': within({
      pages: each((page) => (page.type === 'compound' && page.value.raw ? filterable : text)(page)),
    }),
    'minecraft:container': each(within({ item })),
    'minecraft:bundle_contents': each(item),
    'minecraft:charged_projectiles': each(item),
  });
  const side = within({ messages: each(text), filtered_messages: each(text) });
  return within({
    front_text: side,
    back_text: side,
    CustomName: text,
    custom_name: text,
    LastOutput: text,
    components,
    Items: each(item),
    item,
    Book: item,
    RecordItem: item,
  });
}

const upgrade = atTextFields(textFromJson);
const downgrade = atTextFields(textToJson);

/** A block entity's NBT with its text in another version's format. */
export function withTextFor(nbt: Compound, fromVersion: number, toVersion: number): Compound {
  const wasJson = fromVersion < NBT_TEXT_VERSION;
  if (wasJson === toVersion < NBT_TEXT_VERSION) return nbt;
  return (wasJson ? upgrade : downgrade)(tag('compound', nbt)).value as Compound;
}
