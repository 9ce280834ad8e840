import { MAX_TEXT_LENGTH, TaskError } from '@yeow/catalogue';
import type { Tag } from '@yeow/storage';
import { parseText, textFromTag, textToTag, toLegacy } from '../../text/index.ts';
import { MAX_LORE_LINES } from '../registries.ts';
import { checkLength, entriesOf, type MetaField, rewriteList, unlessEmpty } from './field.ts';

const NAME = 'minecraft:custom_name';
const LORE = 'minecraft:lore';

const read = (text: Tag) => toLegacy(textFromTag(text));

/** Like Paper, this adds no style: a client shows a name or lore in italics unless the text turns them off. */
const write = (text: unknown) => (typeof text === 'string' ? textToTag(parseText(text)) : undefined);

function checkText(name: string, lines: readonly unknown[]): void {
  const length = lines.reduce((sum: number, line) => sum + (typeof line === 'string' ? line.length : 0), 0);
  if (length > MAX_TEXT_LENGTH) {
    throw new TaskError(`An item's meta.${name} has ${length} characters; the limit is ${MAX_TEXT_LENGTH}`);
  }
}

export const displayName: MetaField<string> = {
  read: (nbt) => nbt[NAME] && read(nbt[NAME]),
  write(nbt, value) {
    checkText('displayName', [value]);
    nbt[NAME] = value === undefined ? undefined : (write(value) ?? nbt[NAME]);
  },
};

export const lore: MetaField<string[]> = {
  read: (nbt) => unlessEmpty(entriesOf(nbt[LORE]).map(read)),
  write(nbt, value = []) {
    if (!Array.isArray(value)) return;
    checkLength('lore', value, MAX_LORE_LINES);
    checkText('lore', value);
    nbt[LORE] = rewriteList(nbt[LORE], value, read, write);
  },
};
