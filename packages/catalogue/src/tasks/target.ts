import type { TaskFamily } from '../declare.ts';
import { bool, limited, nullable, number, optional, string, withDefault } from '../shapes.ts';
import { coordinate, uuid } from '../values.ts';

export const targetTasks = {
  'entity.setTarget': {
    doc: 'With `targetUuid`, raises `entityTarget`, and the mob hunts that entity. With `x`, `y` and `z`, it walks there, as a mannequin can too. With neither, it stops. `speed` multiplies its own. False if it was cancelled, if the entity cannot walk to a place, if either is dead or a spectator, or if they are in different worlds.',
    params: {
      uuid,
      targetUuid: optional(uuid),
      world: optional(string),
      x: optional(coordinate),
      y: optional(coordinate),
      z: optional(coordinate),
      speed: withDefault(limited(number, { minimum: 0, maximum: 10 }), 1),
    },
    result: bool,
  },
  'entity.getTarget': { doc: 'The entity that it hunts.', params: { uuid }, result: nullable(uuid) },
} as const satisfies TaskFamily<'entity'>;
