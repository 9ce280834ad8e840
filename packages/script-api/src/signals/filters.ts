/** Bedrock's options of `subscribe`. */
import type { EventFields } from '@yeow/catalogue';
import { passes, typeFilterFields } from '../blocks/block-filter.ts';
import { describeType } from '../blocks/block-type.ts';
import { blockPermutation, isSame, type TypeAndState } from '../blocks/permutation.ts';
import { either, list, optional, record, string, type Values } from '../describe/types.ts';
import { causeOf, damageCause, healCause, healCauseOf, wordsFor } from '../entities/causes.ts';
import { PLAYER } from '../entities/filter.ts';
import { isPresent } from '../entities/presence.ts';
import { type EntityQuery, entityQuery, matches } from '../entities/query.ts';
import { entity } from '../handles.ts';
import { withNamespace } from '../items/component.ts';
import { itemType } from '../items/item-type.ts';
import { type Actor, type Subject, subjectOf } from './fields.ts';
import { type Filter, filter, type Narrowing } from './signal.ts';

/** It looks at the entity as it is when the handler's turn comes. */
function isAmong(query: EntityQuery | undefined, fields: Subject | Actor): boolean {
  if (!query) return true;
  const one = subjectOf(fields);
  return isPresent(one) && matches(one, query);
}

export type Hit = EventFields<'playerInteractEntity'> | EventFields<'entityDamage'>;

export const hitterIn = (hit: Hit): Subject | Actor =>
  'player' in hit
    ? { player: hit.player, playerName: hit.playerName }
    : { entity: hit.attacker as string, entityType: hit.attackerType as string };

export const byBlock: Filter<{ readonly block: string; readonly state: TypeAndState['state'] }> = filter(
  record('BlockEventOptions', { blockTypes: optional(list(string)), permutations: optional(list(blockPermutation)) }),
  ({ blockTypes = [], permutations = [] }) => {
    if (blockTypes.length + permutations.length === 0) return {};
    const types = blockTypes.map((id) => describeType(id).type);
    return {
      where: { block: [...types, ...permutations.map(({ type }) => type)] },
      when: ({ block: type, state }) =>
        types.includes(type) || permutations.some((each) => isSame(each, { type, state })),
    };
  },
);

const entityLists = { entities: optional(list(entity)), entityTypes: optional(list(string)) };

/** One that is in either list passes. The field `role` names it, or in an event without that, `player`. */
function listed(
  role: string,
  { entities = [], entityTypes = [] }: Values<typeof entityLists>,
): Narrowing<Subject | Actor> {
  const types = entityTypes.map(withNamespace);
  const uuids = entities.map(({ uuid }) => uuid);
  if (types.length + uuids.length === 0) return {};
  const when = (fields: Subject | Actor): boolean => {
    const { uuid, type } = subjectOf(fields);
    return types.includes(type) || uuids.includes(uuid);
  };
  if (types.length === 0) return { when, where: { [role]: [...uuids, null], player: [...uuids, null] } };
  const allTypes = [...types, ...entities.map(({ type }) => type)];
  return { when, where: { [`${role}Type`]: allTypes.includes(PLAYER) ? [...allTypes, null] : allTypes } };
}

export const byEntity: Filter<Subject | Actor> = filter(record('EntityEventOptions', entityLists), (lists) =>
  listed('entity', lists),
);

export const byHitter: Filter<Hit> = filter(record('EntityEventOptions', entityLists), (lists) => {
  const { when, where } = listed('attacker', lists);
  return { where, when: when && ((hit) => when(hitterIn(hit))) };
});

export const byHurt: Filter<Subject & { readonly cause: string }> = filter(
  record('EntityHurtEventOptions', {
    ...entityLists,
    entityFilter: optional(entityQuery),
    allowedDamageCauses: optional(list(damageCause)),
  }),
  ({ entityFilter, allowedDamageCauses: causes = [], ...lists }) => {
    const { when, where } = listed('entity', lists);
    // `none` is whatever the table lacks.
    const isInTable = causes.length > 0 && !causes.includes('none');
    return {
      where: { ...where, ...(isInTable && { cause: causes.flatMap(wordsFor) }) },
      when: (fields) =>
        (causes.length === 0 || causes.includes(causeOf(fields.cause))) &&
        when?.(fields) !== false &&
        isAmong(entityFilter, fields),
    };
  },
);

export const byHeal: Filter<Subject & { readonly reason: string }> = filter(
  record('EntityHealEventOptions', {
    entityFilter: optional(entityQuery),
    allowedHealCauses: optional(list(healCause)),
  }),
  ({ entityFilter, allowedHealCauses: causes = [] }) => ({
    when: (fields) =>
      (causes.length === 0 || causes.includes(healCauseOf(fields.reason))) && isAmong(entityFilter, fields),
  }),
);

export const bySneaker: Filter<Actor> = filter(
  record('EntitySneakingChangedEventOptions', { entityFilter: optional(entityQuery) }),
  ({ entityFilter }) => ({ when: (fields) => isAmong(entityFilter, fields) }),
);

const itemFilter = record('ItemFilter', { includeTypes: optional(list(either(itemType, string))) });

export const byItem = (name: string): Filter<Actor> =>
  filter(
    record(name, { entityFilter: optional(entityQuery), itemFilter: optional(itemFilter) }),
    ({ entityFilter, itemFilter }) => {
      const types = (itemFilter?.includeTypes ?? []).map((type) =>
        withNamespace(typeof type === 'string' ? type : type.id),
      );
      return {
        where: types.length > 0 ? { itemType: types } : undefined,
        when: (fields) => isAmong(entityFilter, fields),
      };
    },
  );

export const byContainer: Filter<Actor & { readonly block?: { readonly type: string } | null | undefined }> = filter(
  record('BlockContainerAccessEventOptions', {
    accessSourceFilter: optional(record('ContainerAccessSourceFilter', { entityFilter: optional(entityQuery) })),
    blockFilter: optional(
      record('BlockTypeFilter', typeFilterFields, 'includeTags excludeTags includePermutations excludePermutations'),
    ),
  }),
  ({ accessSourceFilter, blockFilter }) => {
    const accepts = passes(blockFilter);
    return {
      when: (fields) =>
        accepts({ type: fields.block?.type ?? '', state: {} }) && isAmong(accessSourceFilter?.entityFilter, fields),
    };
  },
);
