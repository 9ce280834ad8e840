import type { TaskResult } from '@yeow/catalogue';
import { facade, membersOf } from '../describe/facade.ts';
import { type Handle, instance, list, optional, string } from '../describe/types.ts';
import { withNamespace } from '../items/component.ts';
import { task } from '../run/link.ts';

type EntityTypeHandle = { readonly facade: 'EntityType' } & TaskResult<'server.getEntityTypes'>[number];
export const entityType = instance<EntityTypeHandle>('EntityType');

let known: Map<string, EntityTypeHandle> | undefined;

function all(): Map<string, EntityTypeHandle> {
  known ??= new Map(task('server.getEntityTypes', {}).map((one) => [one.key, { facade: 'EntityType', ...one }]));
  return known;
}

export const typeOf = ({ type }: { readonly type: string }) => all().get(type) as EntityTypeHandle;

/** Those of Bedrock's that follow from the game's tables. */
export function familiesOf(entity: { readonly type: string }): string[] {
  const { key, isMob, isHostile } = typeOf(entity);
  return [key.replace(/^minecraft:/, ''), ...(isMob && isHostile ? ['monster'] : []), ...(isMob ? ['mob'] : [])];
}

const { property } = membersOf<EntityTypeHandle>();
const { method } = membersOf<undefined>();

export const EntityType = facade<EntityTypeHandle>({
  name: 'EntityType',
  doc: 'A kind of entity.',
  key: ({ key }) => key,
  members: {
    id: property('Such as `minecraft:zombie`.', string, ({ key }) => key),
    localizationKey: property(
      'Such as `entity.minecraft.zombie`.',
      string,
      ({ key }) => `entity.${key.replace(':', '.')}`,
    ),
  },
});

export const EntityTypes = facade<Handle>({
  name: 'EntityTypes',
  doc: 'The kinds of entity.',
  members: {},
  statics: {
    get: method('Undefined for an unknown one.', { identifier: string }, optional(entityType), (_, { identifier }) =>
      all().get(withNamespace(identifier.toLowerCase())),
    ),
    getAll: method("All of Java Edition's.", {}, list(entityType), () => [...all().values()]),
  },
});
