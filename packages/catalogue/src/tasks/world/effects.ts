import type { TaskFamily } from '../../declare.ts';
import { bool, done, int, limited, number, object, optional, withDefault } from '../../shapes.ts';
import { coordinate, key } from '../../values.ts';
import { world } from './values.ts';

const point = { x: coordinate, y: coordinate, z: coordinate };
const modest = limited(number, { minimum: -1_000_000, maximum: 1_000_000 });
const channel = withDefault(limited(int, { minimum: 0, maximum: 255 }), 255);

export const loudness = { volume: withDefault(modest, 1), pitch: withDefault(modest, 1) };

export const particleFields = {
  particle: key,
  ...point,
  count: withDefault(limited(int, { minimum: 0, maximum: 100_000 }), 1),
  offsetX: withDefault(modest, 0),
  offsetY: withDefault(modest, 0),
  offsetZ: withDefault(modest, 0),
  speed: withDefault(modest, 0),
  force: withDefault(bool, false),
  color: optional(object({ r: channel, g: channel, b: channel, size: withDefault(modest, 1) })),
  blockType: optional(key),
  item: optional(object({ type: key })),
};

export const effectTasks = {
  'world.playSound': {
    doc: 'Plays a sound to the players within 16 blocks, times a volume above 1. An unknown world or sound is silent.',
    params: { world, sound: key, ...point, ...loudness },
    result: done,
  },
  'world.spawnParticle': {
    doc:
      'Shows particles to the players within 32 blocks, or 512 with `force`. A particle takes the one of `color`, ' +
      '`blockType` and `item` that it needs. False for an unknown world.',
    params: { world, ...particleFields },
    result: bool,
  },
} as const satisfies TaskFamily<'world'>;
