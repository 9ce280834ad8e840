import { type Compound, field, listField, listTag, tag, uuidTag } from '@yeow/storage';
import { isUuid } from '../../text/client-rules.ts';
import type { MetaField } from './field.ts';

const PROFILE = 'minecraft:profile';

/** What a client takes as a profile's name, and as a property's value. */
export const PROFILE_NAME = /^[!-~]{1,16}$/;
export const MAX_PROPERTY_LENGTH = 32_767;

/** Base64 does not always end in `==`, so JSON is also known by its start. */
const isTexture = (owner: string) =>
  owner.length <= MAX_PROPERTY_LENGTH && /^[\w+/=-]+$/.test(owner) && /==|^e[wy].{16}/.test(owner);

function profileOf(owner: string): Compound | undefined {
  if (isUuid(owner)) return { id: uuidTag(owner) };
  if (isTexture(owner)) {
    return { properties: listTag('compound', [{ name: tag('string', 'textures'), value: tag('string', owner) }]) };
  }
  return PROFILE_NAME.test(owner) ? { name: tag('string', owner) } : undefined;
}

export const skullOwner: MetaField<string> = {
  read(nbt, type) {
    const profile = type.name === 'player_head' ? field(nbt, PROFILE, 'compound') : undefined;
    const skin = listField(profile, 'properties', 'compound').find(
      (each) => field(each, 'name', 'string') === 'textures',
    );
    return field(skin, 'value', 'string') ?? field(profile, 'name', 'string');
  },
  write(nbt, value, type) {
    if (type.name !== 'player_head') return;
    const profile = typeof value === 'string' ? profileOf(value) : undefined;
    if (profile || value === undefined) nbt[PROFILE] = profile && tag('compound', profile);
  },
};
