import type { TaskResult } from '@yeow/catalogue';
import { InvalidArgumentError } from '../describe/errors.ts';
import { facade, membersOf } from '../describe/facade.ts';
import { either, type Handle, instance, list, optional, string } from '../describe/types.ts';
import { task } from '../run/link.ts';

export interface BlockTypeHandle {
  readonly facade: 'BlockType';
  readonly id: string;
}
export const blockType = instance<BlockTypeHandle>('BlockType');
export const blockTypeOf = (id: string): BlockTypeHandle => ({ facade: 'BlockType', id });
export const blockTypeOrId = either(blockType, string);

type Description = TaskResult<'material.describeBlock'>;

/** By the game's own spelling, so it is bounded. */
const descriptions = new Map<string, Description>();

/** Throws for what is no block. */
export function describeType(given: BlockTypeHandle | string): Description {
  const id = typeof given === 'string' ? given : given.id;
  const known = descriptions.get(id) ?? descriptions.get(`minecraft:${id}`);
  if (known) return known;
  const description = task('material.describeBlock', { blockType: id });
  descriptions.set(description.type, description);
  return description;
}

export function findType(id: string): Description | undefined {
  try {
    return describeType(id);
  } catch (error) {
    if (error instanceof InvalidArgumentError) return undefined;
    throw error;
  }
}

export const localizationKeyOf = (id: string): string => `block.${id.replace(':', '.')}`;

const { property } = membersOf<BlockTypeHandle>();
const { method } = membersOf<undefined>();

export const BlockType = facade<BlockTypeHandle>({
  name: 'BlockType',
  doc: 'A kind of block, whatever its state.',
  key: ({ id }) => id,
  members: {
    id: property("Java Edition's id, such as `minecraft:oak_log`.", string, ({ id }) => id),
    localizationKey: property('The key of its name, for `translate`.', string, ({ id }) => localizationKeyOf(id)),
  },
});

export const BlockTypes = facade<Handle>({
  name: 'BlockTypes',
  doc: 'Finds kinds of block.',
  members: {},
  statics: {
    get: method('The type with this id, if there is one.', { typeName: string }, optional(blockType), (_, args) => {
      const found = findType(args.typeName);
      return found && blockTypeOf(found.type);
    }),
    getAll: method('Every type.', {}, list(blockType), () => task('server.getBlocks', {}).map(blockTypeOf)),
  },
});
