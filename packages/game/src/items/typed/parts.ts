/** The larger shapes that components are made of. */
import { listOf, tag } from '@yeow/storage';
import { MAX_PROPERTY_LENGTH, PROFILE_NAME } from '../meta/skull.ts';
import { ATTRIBUTES, BLOCKS, EFFECTS, OPERATIONS, SLOT_GROUPS } from '../registries.ts';
import {
  compoundIn,
  double,
  entry,
  flag,
  identifier,
  int,
  ints,
  list,
  optional,
  orJust,
  type Shape,
  spelled,
  string,
  struct,
  unsignedByte,
  word,
} from './shapes.ts';
import { text } from './text.ts';

export const [no, yes] = [optional(flag, tag('byte', 0)), optional(flag, tag('byte', 1))];
export const some = (member: Shape, maxLength?: number) => optional(list(member, maxLength), listOf([]));

export function oneOrList(member: Shape): Shape {
  return (value, path) => (value.type === 'list' ? list(member) : member)(value, path);
}

export const dye = word(
  'white orange magenta light_blue yellow lime pink gray light_gray cyan purple blue brown green red black',
);

export const blocks = oneOrList(entry('a block', BLOCKS));
export const effect = entry('an effect', EFFECTS);

const effectFields = struct({
  id: effect,
  amplifier: optional(unsignedByte, tag('byte', 0)),
  duration: optional(int(-1), tag('int', 0)),
  ambient: no,
  show_particles: yes,
  show_icon: optional(flag),
});

/** Vanilla always saves `show_icon`, which follows `show_particles` if it is left out. */
export const effectInstance: Shape = (value, path) => {
  const fields = compoundIn(effectFields(value, path), path);
  return tag('compound', { show_icon: fields.show_particles ?? tag('byte', 1), ...fields });
};

export const explosion = struct({
  shape: word('small_ball large_ball star creeper burst'),
  colors: optional(ints()),
  fade_colors: optional(ints()),
  has_trail: no,
  has_twinkle: no,
});

export const modifier = struct({
  type: entry('an attribute', ATTRIBUTES),
  id: identifier,
  amount: double,
  operation: word(OPERATIONS),
  slot: optional(word(SLOT_GROUPS), tag('string', 'any')),
  display: optional(struct({ type: word('default hidden override'), value: optional(text) })),
});

/** A page or a title, which may have a second form for players who filter profanity. */
export function filterable(shape: Shape): Shape {
  const both = struct({ raw: shape, filtered: optional(shape) });
  return (value, path) =>
    value.type === 'compound' && value.value.raw ? both(value, path) : tag('compound', { raw: shape(value, path) });
}

const property = struct({ name: string(64), value: string(MAX_PROPERTY_LENGTH), signature: optional(string(1024)) });

export const profile = orJust(
  'name',
  struct({
    name: optional(spelled("a player's name", (name) => (PROFILE_NAME.test(name) ? name : undefined))),
    id: optional(ints(4)),
    properties: some(property, 16),
    texture: optional(identifier),
    cape: optional(identifier),
    elytra: optional(identifier),
    model: optional(word('wide slim')),
  }),
);
