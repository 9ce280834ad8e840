import { item } from './item.ts';
import { bool, type Checked, choice, int, limited, named, number, object, optional, string } from './shapes.ts';
import { blockState, coordinate, key, text } from './values.ts';

export const point = { x: coordinate, y: coordinate, z: coordinate };
export const vector = { x: number, y: number, z: number };

const base64 = (maxLength: number) =>
  limited(string, { maxLength, pattern: '^[A-Za-z0-9+/]+={0,2}$', patternHint: 'base64' });
export const skin = object({ value: base64(8192), signature: optional(base64(1024)) });

const worn = optional(item);
export const equipment = named(
  'Equipment',
  object({ mainHand: worn, offHand: worn, feet: worn, legs: worn, chest: worn, head: worn }),
);
export type Equipment = Checked<typeof equipment>;

/** What can be given both to a new entity and to one that is there. Most suit only some types. */
export const entitySettings = {
  invisible: optional(bool),
  persistent: optional(bool),
  maxHealth: optional(limited(number, { minimum: 1, maximum: 1024 })),
  attackDamage: optional(limited(number, { minimum: 0, maximum: 2048 })),
  equipment: optional(equipment),
  baby: optional(bool),
  fuse: optional(limited(int, { minimum: 0, maximum: 32_767 })),
  text: optional(limited(text, { maxLength: 8192 })),
  billboard: optional(choice('fixed', 'vertical', 'horizontal', 'center')),
  scale: optional(limited(number, { minimum: 0, maximum: 64 })),
  skin: optional(skin),
  item: optional(item),
  block: optional(object({ type: key, state: optional(blockState) })),
  facing: optional(choice('down', 'up', 'north', 'south', 'west', 'east')),
  painting: optional(key),
  experience: optional(limited(int, { minimum: 1, maximum: 32_767 })),
};
