import type { BlockState } from '@yeow/catalogue';
import { facade, membersOf } from '../describe/facade.ts';
import { boolean, either, instance, integer, map, number, optional, string } from '../describe/types.ts';
import { type ItemStackHandle, itemStack, itemStackOf } from '../handles.ts';
import { withAmount } from '../items/item-members.ts';
import { task } from '../run/link.ts';
import { requireStateName } from './block-states.ts';
import { blockType, blockTypeOf, describeType, localizationKeyOf } from './block-type.ts';

/** A block as tasks and events have it. Its state has every property, in the game's order. */
export interface TypeAndState {
  readonly type: string;
  readonly state: Readonly<BlockState>;
}

export interface PermutationHandle extends TypeAndState {
  readonly facade: 'BlockPermutation';
}
export const blockPermutation = instance<PermutationHandle>('BlockPermutation');
export const permutationOf = ({ type, state }: TypeAndState): PermutationHandle => ({
  facade: 'BlockPermutation',
  type,
  state,
});

const stateValue = either(boolean, number, string);
export const blockStates = map(stateValue);

/** Throws for a type, a property or a value that the game does not have, and lists the choices. */
export function resolve(type: string, state: Readonly<BlockState> | undefined): PermutationHandle {
  return permutationOf(state ? task('material.describeBlock', { blockType: type, state }) : describeType(type));
}

export const isSame = (a: TypeAndState, b: TypeAndState): boolean =>
  a.type === b.type && Object.keys(a.state).every((name) => a.state[name] === b.state[name]);

/** Compares only the states that are given. */
export function matches(block: TypeAndState, type: string, states: Readonly<BlockState> | undefined): boolean {
  const wanted = resolve(type, states);
  return wanted.type === block.type && Object.keys(states ?? {}).every((key) => wanted.state[key] === block.state[key]);
}

let itemTypes: ReadonlySet<string> | undefined;

export function itemOf(type: string, amount: number): ItemStackHandle | undefined {
  itemTypes ??= new Set(task('server.getItems', {}));
  const id = type.replace(/(?<=[:_])wall_(?=torch|sign|hanging_sign|banner|head|skull|fan)/, '');
  return itemTypes.has(id) && !describeType(type).isAir ? itemStackOf(withAmount({ type: id }, amount)) : undefined;
}

const { property, method } = membersOf<PermutationHandle>();

export const BlockPermutation = facade<PermutationHandle>({
  name: 'BlockPermutation',
  doc: "A kind of block in one state. States have Java Edition's names and values, such as `facing: 'north'`.",
  key: ({ type, state }) => `${type} ${Object.values(state)}`,
  members: {
    type: property('Its kind.', blockType, ({ type }) => blockTypeOf(type)),
    localizationKey: property('The key of its name, for `translate`.', string, ({ type }) => localizationKeyOf(type)),
    getAllStates: method('Every state, by name.', {}, blockStates, ({ state }) => state),
    getState: method(
      'Undefined if this block has no such state. It throws for a name that no block has.',
      { stateName: string },
      optional(stateValue),
      (self, { stateName }) => {
        if (Object.hasOwn(self.state, stateName)) return self.state[stateName];
        requireStateName(stateName, self);
        return undefined;
      },
    ),
    withState: method(
      'The same block with one state changed.',
      { name: string, value: stateValue },
      blockPermutation,
      ({ type, state }, { name, value }) => resolve(type, { ...state, [name]: value }),
    ),
    matches: method(
      'Whether it is of this type, and has the states that are given.',
      { blockName: string, states: optional(blockStates) },
      boolean,
      (self, { blockName, states }) => matches(self, blockName, states),
    ),
    getItemStack: method(
      'The item of the same name, if there is one.',
      { amount: optional(integer) },
      optional(itemStack),
      ({ type }, { amount = 1 }) => itemOf(type, amount),
    ),
  },
  statics: {
    resolve: membersOf<undefined>().method(
      'States that are left out take their defaults.',
      { blockName: string, states: optional(blockStates) },
      blockPermutation,
      (_, { blockName, states }) => resolve(blockName, states),
    ),
  },
  lacks: `canBeDestroyedByLiquidSpread canContainLiquid getTags hasTag isLiquidBlocking liquidSpreadCausesSpawn`,
});
