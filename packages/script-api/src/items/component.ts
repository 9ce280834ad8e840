import { NotSupportedError } from '../describe/errors.ts';
import { chosenBy, facade, lasting, type Members, membersOf } from '../describe/facade.ts';
import { boolean, enumeration, type Handle, instance, list, optional, string } from '../describe/types.ts';

export interface ComponentHandle extends Handle {
  readonly typeId: string;
}

export const withNamespace = (id: string): string => (id.includes(':') ? id : `minecraft:${id}`);

export const Component = facade<ComponentHandle>({
  name: 'Component',
  doc: 'One side of an entity, an item or a block.',
  members: {
    isValid: membersOf<ComponentHandle>().property('Whether what it belongs to is still there.', boolean, () => true),
    typeId: lasting(
      membersOf<ComponentHandle>().property('Such as `minecraft:inventory`.', string, (self) => self.typeId),
    ),
  },
});

/** The statics of a component's class. */
export const componentId = (id: string): Members<undefined> => ({
  componentId: membersOf<undefined>().property(
    'What `getComponent` takes for it.',
    enumeration('ComponentId', { id }),
    () => id,
  ),
});

interface Components<Self> {
  /** The class that all of them extend. */
  readonly base: string;
  /** With `id`, the others may be left out. */
  built(self: Self, id?: string): ComponentHandle[];
  /** The ids of those that it would have in Bedrock. */
  lacked(self: Self): readonly string[];
}

export function componentMembers<Self>({ base, built, lacked }: Components<Self>): Members<Self> {
  const { method } = membersOf<Self>();
  const component = instance<ComponentHandle>(base);

  function find(self: Self, componentId: string): ComponentHandle | undefined {
    const id = withNamespace(componentId);
    if (lacked(self).includes(id)) throw new NotSupportedError(`The component ${id} is not supported by Yeow.`);
    return built(self, id).find(({ typeId }) => typeId === id);
  }

  return {
    getComponent: chosenBy(
      'componentId',
      method(
        'Undefined if it has no such component. Throws for one that it would have in Bedrock, and Yeow lacks.',
        { componentId: string },
        optional(component),
        (self, { componentId }) => find(self, componentId),
      ),
    ),
    hasComponent: method(
      'Whether `getComponent` gives one.',
      { componentId: string },
      boolean,
      (self, { componentId }) =>
        built(self, withNamespace(componentId)).some(({ typeId }) => typeId === withNamespace(componentId)),
    ),
    getComponents: method('All that `getComponent` gives.', {}, list(component), (self) => built(self)),
  };
}
