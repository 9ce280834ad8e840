/** Bedrock's options of `subscribe`. */
import { passes, typeFilterFields } from '../blocks/block-filter.ts';
import { describeType } from '../blocks/block-type.ts';
import { blockPermutation, isSame, type TypeAndState } from '../blocks/permutation.ts';
import { either, list, optional, record, string } from '../describe/types.ts';
import { isPresent } from '../entities/presence.ts';
import { type EntityQuery, entityQuery, matches } from '../entities/query.ts';
import { entity } from '../handles.ts';
import { withNamespace } from '../items/component.ts';
import { itemType } from '../items/item-type.ts';
import { type Actor, actorOf } from './fields.ts';
import { type Filter, filter } from './signal.ts';

/** It looks at the player as they are when the handler's turn comes. */
function isAmong(query: EntityQuery | undefined, fields: Actor): boolean {
  const player = actorOf(fields);
  return !query || (isPresent(player) && matches(player, query));
}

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

/** Only players raise these events. */
export const byEntity: Filter<Actor> = filter(
  record('EntityEventOptions', { entities: optional(list(entity)), entityTypes: optional(list(string)) }),
  ({ entities = [], entityTypes = [] }) => {
    const isForAll =
      entities.length + entityTypes.length === 0 || entityTypes.map(withNamespace).includes('minecraft:player');
    return isForAll ? {} : { where: { player: entities.map(({ uuid }) => uuid) } };
  },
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
