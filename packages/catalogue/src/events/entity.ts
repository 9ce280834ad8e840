import type { EventFamily } from '../declare.ts';
import { number, string } from '../shapes.ts';
import { key, uuid } from '../values.ts';

export const subject = { entity: uuid, entityType: key };
export const spot = { world: string, x: number, y: number, z: number };

export const entityEvents = {
  entitySpawn: {
    doc: 'An entity is about to appear. Tasks find it already, and no client has seen it. Lightning, experience that spills and projectiles that are launched do not raise this, and a dropped item does only if `world.spawnEntity` makes it.',
    fields: { ...subject, ...spot },
    cancellable: true,
    mods: {},
  },
} as const satisfies EventFamily;
