import type { EventFamily } from '../declare.ts';
import { nullable } from '../shapes.ts';
import { uuid } from '../values.ts';
import { subject } from './entity.ts';

export const targetEvents = {
  entityTarget: {
    doc: "A mob is about to hunt `target`, or to stop if that is null. As a mod, null or `''` is no target.",
    fields: { ...subject, target: nullable(uuid) },
    cancellable: true,
    mods: { target: nullable(uuid) },
  },
} as const satisfies EventFamily;
