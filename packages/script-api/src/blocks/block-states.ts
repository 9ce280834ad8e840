import type { TaskResult } from '@yeow/catalogue';
import { InvalidArgumentError } from '../describe/errors.ts';
import { facade, membersOf } from '../describe/facade.ts';
import { boolean, either, type Handle, list, number, optional, record, string } from '../describe/types.ts';
import { task } from '../run/link.ts';

let choices: ReadonlyMap<string, TaskResult<'server.getBlockProperties'>[string]> | undefined;

function allChoices(): NonNullable<typeof choices> {
  choices ??= new Map(Object.entries(task('server.getBlockProperties', {})));
  return choices;
}

/** Bedrock's names, such as `open_bit`, would otherwise read as a state that this one block lacks. */
export function requireStateName(name: string, block: { readonly type: string; readonly state: object }): void {
  if (allChoices().has(name)) return;
  const known = Object.keys(block.state).join(', ') || 'none';
  throw new InvalidArgumentError(`No block has a state "${name}" in Java Edition. ${block.type} has: ${known}.`);
}

const stateType = record('BlockStateType', { id: string, validValues: list(either(boolean, number, string)) });
const { method } = membersOf<undefined>();

export const BlockStates = facade<Handle>({
  name: 'BlockStates',
  doc: 'The states that blocks have, each with the values that it takes on any block.',
  members: {},
  statics: {
    get: method('Undefined if no block has it.', { stateName: string }, optional(stateType), (_, { stateName }) => {
      const validValues = allChoices().get(stateName);
      return validValues && { id: stateName, validValues };
    }),
    getAll: method('Every state.', {}, list(stateType), () =>
      Array.from(allChoices(), ([id, validValues]) => ({ id, validValues })),
    ),
  },
});
