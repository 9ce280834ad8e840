import { facade, membersOf } from '../describe/facade.ts';
import { instance, string } from '../describe/types.ts';

interface BiomeHandle {
  readonly facade: 'BiomeType';
  readonly id: string;
}
export const biomeType = instance<BiomeHandle>('BiomeType');
export const biomeTypeOf = (id: string): BiomeHandle => ({ facade: 'BiomeType', id });

export const BiomeType = facade<BiomeHandle>({
  name: 'BiomeType',
  doc: 'A kind of biome.',
  key: ({ id }) => id,
  members: {
    id: membersOf<BiomeHandle>().property("Java Edition's id, such as `minecraft:plains`.", string, ({ id }) => id),
  },
  lacks: 'getTags hasTags',
});
