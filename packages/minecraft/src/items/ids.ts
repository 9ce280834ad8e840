/** Codecs of what is saved by name and sent by number. */
import { listOf, POTIONS, tag } from '@yeow/game';
import { registries } from '../configuration/registries.ts';
import { TAGS } from '../configuration/tags.ts';
import { data } from '../wire/protocol.ts';
import { type Codec, check } from './codec.ts';
import { elementsIn, readEach } from './shapes.ts';
import { identifier, nothing, oneOf, stringIn, withNamespace } from './values.ts';

const MAX_SET_SIZE = 2048;

/** minecraft-data writes these names in camel case, and has its own for `unluck`. */
const EFFECTS = data.effectsArray.map(({ name }) =>
  name === 'BadLuck' ? 'unluck' : name.replace(/\B[A-Z]/g, '_$&').toLowerCase(),
);

const { SlotComponentType } = data.protocol.types as { SlotComponentType: [string, { mappings: object }] };

/** In id order, without their namespace. */
export const COMPONENT_NAMES: readonly string[] = Object.values(SlotComponentType[1].mappings);

const entryOf = (names: readonly string[], first = 0) => oneOf(names.map(withNamespace), first, withNamespace);
const namesOf = (entries: readonly { name: string }[]) => entries.map(({ name }) => name);

function sent(registry: string): string[] {
  const found = registries.find(({ id }) => id === `minecraft:${registry}`);
  if (!found) throw new Error(`The registry ${registry} is not among those that clients are sent`);
  return found.entries.map(({ key }) => key);
}

export const componentType = entryOf(COMPONENT_NAMES);
export const item = entryOf(namesOf(data.itemsArray));
export const potion = entryOf([...POTIONS]);
export const effect = entryOf(EFFECTS);
export const attribute = entryOf(data.attributesArray.map(({ resource }) => resource));
export const enchantment = entryOf(sent('enchantment'));

/** Zero would announce an entry that is spelt out in place, which is neither sent nor accepted. */
export const holder = (registry: string): Codec => entryOf(sent(registry), 1);

/** After a flag, either a holder or the entry's name. */
export function holderOrName(registry: string): Codec {
  const [names, byId] = [sent(registry), holder(registry)];
  return {
    write: (value, output) => byId.write(value, output.u8(1)),
    read(input) {
      if (input.u8() !== 0) return byId.read(input);
      const name = identifier.read(input);
      check(names.includes(stringIn(name)));
      return name;
    },
  };
}

/** Sent by name, which serves for a resource pack's sounds too, and without a range of its own. */
export const sound: Codec = {
  write(value, output) {
    identifier.write(value?.type === 'compound' ? value.value.sound_id : value, output.u8(0));
    nothing.write(undefined, output);
  },
  read(input) {
    check(input.u8() === 0);
    const name = identifier.read(input);
    nothing.read(input);
    return tag('compound', { sound_id: name });
  },
};

/** One entry, a list of them, or a `#tag`. A client cannot decode a tag that it was not sent. */
function setOf(registry: string, entry: Codec): Codec {
  const known = TAGS.find(({ tagType }) => tagType === `minecraft:${registry}`)?.tags.map(({ tagName }) => tagName);
  return {
    write(value, output) {
      if (value?.type === 'string' && value.value.startsWith('#')) {
        const name = withNamespace(value.value.slice(1));
        check(known?.includes(name));
        return identifier.write(tag('string', name), output.u8(0));
      }
      const members = value?.type === 'string' ? [value] : elementsIn(value);
      check(members.length <= MAX_SET_SIZE);
      output.varint(members.length + 1);
      for (const member of members) entry.write(member, output);
    },
    read(input) {
      const count = input.count(MAX_SET_SIZE + 1) - 1;
      if (count >= 0) return listOf(readEach(input, count, entry));
      const name = stringIn(identifier.read(input));
      check(known?.includes(name));
      return tag('string', `#${name}`);
    },
  };
}

export const blocks = setOf('block', entryOf(namesOf(data.blocksArray)));
export const entityTypes = setOf('entity_type', entryOf(namesOf(data.entitiesArray)));
