/** The larger structures that components are made of. */
import { listField, listOf, numberOf, tag } from '@yeow/game';
import { type Codec, check } from './codec.ts';
import * as ids from './ids.ts';
import { compoundIn, elementsIn, list, optional, orJust, respelt, some, struct, usually } from './shapes.ts';
import { text } from './text.ts';
import {
  double,
  flag,
  identifier,
  int,
  nothing,
  oneOf,
  string,
  stringIn,
  unsignedByte,
  uuid,
  varint,
} from './values.ts';

export const words = (names: string): Codec => oneOf(names.split(/\s+/));
export const [no, yes] = [usually(tag('byte', 0), flag), usually(tag('byte', 1), flag)];
export const orEmpty = (codec: Codec): Codec => usually(listOf([]), codec);

export const dye = words(
  'white orange magenta light_blue yellow lime pink gray light_gray cyan purple blue brown green red black',
);

/** A number, or red, green and blue from 0 to 1. */
export const color = respelt(int, (value) => {
  const parts = value.type === 'list' ? elementsIn(value).map((part) => ((numberOf(part) ?? 0) * 255) & 0xff) : [];
  const [red = 0, green = 0, blue = 0] = parts;
  return parts.length === 3 ? tag('int', (0xff << 24) | (red << 16) | (green << 8) | blue) : value;
});

export const effectInstance = respelt(
  struct({
    id: ids.effect,
    amplifier: usually(tag('byte', 0), unsignedByte),
    duration: usually(tag('int', 0), varint()),
    ambient: no,
    show_particles: yes,
    show_icon: flag,
    hidden_effect: nothing,
  }),
  (value) => {
    const fields = compoundIn(value);
    return tag('compound', { ...fields, show_icon: fields.show_icon ?? fields.show_particles ?? tag('byte', 1) });
  },
);

const colors = usually(tag('intArray', []), {
  write: list(int).write,
  read: (input) => tag('intArray', listField({ colors: list(int).read(input) }, 'colors', 'int')),
});

export const explosion = struct({
  shape: words('small_ball large_ball star creeper burst'),
  colors,
  fade_colors: colors,
  has_trail: no,
  has_twinkle: no,
});

const displayType = words('default hidden override');

const display: Codec = {
  write(value, output) {
    const { type, value: shown } = compoundIn(value);
    displayType.write(type, output);
    if (stringIn(type) === 'override') text.write(shown, output);
  },
  read(input) {
    const type = displayType.read(input);
    return tag('compound', stringIn(type) === 'override' ? { type, value: text.read(input) } : { type });
  },
};

export const modifier = struct({
  type: ids.attribute,
  id: identifier,
  amount: double,
  operation: words('add_value add_multiplied_base add_multiplied_total'),
  slot: usually(tag('string', 'any'), words('any mainhand offhand hand feet legs chest head armor body saddle')),
  display: usually(tag('compound', { type: tag('string', 'default') }), display),
});

/** A page or a title. The copy that a profanity filter made of it stays behind. */
export const filterable = (codec: Codec): Codec =>
  respelt(struct({ raw: codec, filtered: nothing }), (value) =>
    value.type === 'compound' && value.value.raw ? value : tag('compound', { raw: value }),
  );

const playerName = string(16, /^[!-~]*$/);

const skin = {
  properties: orEmpty(some(struct({ name: string(64), value: string(), signature: optional(string(1024)) }), 16)),
  texture: optional(identifier),
  cape: optional(identifier),
  elytra: optional(identifier),
  model: optional(words('wide slim')),
};
const partialProfile = orJust('name', struct({ name: optional(playerName), id: optional(uuid), ...skin }));
const fullProfile = struct({ id: uuid, name: playerName, ...skin });

/** The partial form can say all that the full one can. */
export const profile: Codec = {
  write: (value, output) => partialProfile.write(value, output.u8(0)),
  read: (input) => (input.u8() === 0 ? partialProfile : fullProfile).read(input),
};

/** A test of a block's state or data is not sent, and without it the rest would claim too much. */
const blockTest = respelt(
  struct({ blocks: optional(ids.blocks), state: nothing, nbt: nothing, components: nothing, predicates: nothing }),
  (value) => {
    check(Object.entries(compoundIn(value)).every(([name, test]) => !test || name === 'blocks'));
    return value;
  },
);

export const blockTests = respelt(some(blockTest), (value) => (value.type === 'compound' ? listOf([value]) : value));
