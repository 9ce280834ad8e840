import { list, optional, record, string, type ValueOf } from '../describe/types.ts';
import { describeType } from './block-type.ts';
import { blockPermutation, isSame, type TypeAndState } from './permutation.ts';

export const typeFilterFields = { includeTypes: optional(list(string)), excludeTypes: optional(list(string)) };

export const filterFields = {
  ...typeFilterFields,
  includePermutations: optional(list(blockPermutation)),
  excludePermutations: optional(list(blockPermutation)),
};

export const FILTER_LACKS = 'includeTags excludeTags';

export const blockFilter = record('BlockFilter', filterFields, FILTER_LACKS);
export type BlockFilter = ValueOf<typeof blockFilter>;

export type Accepts = (block: TypeAndState) => boolean;

function anyOf(ids: readonly string[] = [], permutations: readonly TypeAndState[] = []): Accepts | undefined {
  if (ids.length + permutations.length === 0) return undefined;
  const types = new Set(ids.map((id) => describeType(id).type));
  return (block) => types.has(block.type) || permutations.some((each) => isSame(each, block));
}

/** A block passes if it is in a list to include, or there is none, and in no list to exclude. */
export function passes(filter: BlockFilter = {}): Accepts {
  const isIncluded = anyOf(filter.includeTypes, filter.includePermutations);
  const isExcluded = anyOf(filter.excludeTypes, filter.excludePermutations);
  return (block) => (isIncluded?.(block) ?? true) && !isExcluded?.(block);
}
