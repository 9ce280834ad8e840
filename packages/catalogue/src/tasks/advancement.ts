import type { TaskFamily } from '../declare.ts';
import { bool, done, list, nullable, object, type Shape, string } from '../shapes.ts';
import { key, uuid } from '../values.ts';

const criterion = { uuid, key, criteria: string };
const dataPackJson: Shape<object> = { schema: { type: 'object' }, notation: 'object' };

export const advancementTasks = {
  'advancement.define': {
    doc: 'Adds an advancement in the JSON of a data pack, until this plugin is unloaded. The server takes 2,048.',
    params: { key, definition: dataPackJson },
    result: done,
  },
  'advancement.grant': {
    doc: 'Awards all its criteria. False for an unknown key.',
    params: { uuid, key },
    result: bool,
  },
  'advancement.revoke': {
    doc: 'Takes all its criteria. False for an unknown key.',
    params: { uuid, key },
    result: bool,
  },
  'advancement.getProgress': {
    doc: 'Null for an unknown key.',
    params: { uuid, key },
    result: nullable(object({ awardedCriteria: list(string), remainingCriteria: list(string) })),
  },
  'advancement.awardCriteria': {
    doc: 'Awards one. False for an unknown key or criterion.',
    params: criterion,
    result: bool,
  },
  'advancement.revokeCriteria': {
    doc: 'Takes one. False for an unknown key or criterion.',
    params: criterion,
    result: bool,
  },
} as const satisfies TaskFamily<'advancement'>;
