import { type Members, membersOf } from '../describe/facade.ts';
import { boolean, enumeration, type Handle, instance, list, optional, string } from '../describe/types.ts';
import type { BlockHandle } from '../handles.ts';
import { signOf } from './sign.ts';

export const componentTypes = enumeration('BlockComponentTypes', {
  Inventory: 'minecraft:inventory',
  Sign: 'minecraft:sign',
});

const FINDERS = new Map<string, (block: BlockHandle) => Handle | undefined>([['minecraft:sign', signOf]]);

const componentOf = (block: BlockHandle, id: string) => FINDERS.get(id.includes(':') ? id : `minecraft:${id}`)?.(block);
const componentsOf = (block: BlockHandle): Handle[] => [...FINDERS.values()].flatMap((find) => find(block) ?? []);
export const hasComponents = (block: BlockHandle): boolean => componentsOf(block).length > 0;

const { method } = membersOf<BlockHandle>();
const component = instance<Handle>('BlockSignComponent');

export const componentMembers: Members<BlockHandle> = {
  getComponent: method('Undefined if it has none.', { componentId: string }, optional(component), (self, args) =>
    componentOf(self, args.componentId),
  ),
  hasComponent: method('Whether `getComponent` finds it.', { componentId: string }, boolean, (self, args) =>
    Boolean(componentOf(self, args.componentId)),
  ),
  getComponents: method('All that it has.', {}, list(component), componentsOf),
};
