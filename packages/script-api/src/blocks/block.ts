import { InvalidArgumentError, NotSupportedError } from '../describe/errors.ts';
import { facade, membersOf } from '../describe/facade.ts';
import { boolean, integer, nothing, optional, string } from '../describe/types.ts';
import { type BlockHandle, block, dimension, dimensionOf, itemStack, type Vector3, vector3 } from '../handles.ts';
import { blockType, blockTypeOf, blockTypeOrId, describeType, localizationKeyOf } from './block-type.ts';
import { blockComponents, componentsOf } from './components.ts';
import { blockPermutation, blockStates, itemOf, matches, permutationOf } from './permutation.ts';
import { blockAt, isValid, lightAt, read, skyLightAt, write } from './places.ts';

const { property, method, action } = membersOf<BlockHandle>();

const offset = ({ world, x, y, z }: BlockHandle, by: Vector3): BlockHandle =>
  blockAt(world, { x: x + by.x, y: y + by.y, z: z + by.z });

const neighbour = (way: string, axis: keyof Vector3, sign: 1 | -1) =>
  method(
    `The block that many steps ${way}, by default 1.`,
    { steps: optional(integer) },
    block,
    (self, { steps = 1 }) => offset(self, { x: 0, y: 0, z: 0, [axis]: sign * steps }),
  );

const trait = (name: 'isAir' | 'isLiquid' | 'isSolid', doc: string) =>
  property(doc, boolean, (self) => describeType(read(self).type)[name]);

export const Block = facade<BlockHandle>({
  name: 'Block',
  doc: 'A place in a dimension. It always shows what is there now, and throws while its chunk is not loaded.',
  members: {
    dimension: property('Where it is.', dimension, ({ world }) => dimensionOf(world)),
    location: property('Its lowest corner.', vector3, (self) => self),
    x: property('Of its location.', integer, ({ x }) => x),
    y: property('Of its location.', integer, ({ y }) => y),
    z: property('Of its location.', integer, ({ z }) => z),
    isValid: property('Whether its dimension and its chunk are loaded.', boolean, isValid),
    typeId: property("Java Edition's id, such as `minecraft:oak_log`.", string, (self) => read(self).type),
    type: property('Its kind.', blockType, (self) => blockTypeOf(read(self).type)),
    permutation: property('Its kind and state at this moment.', blockPermutation, (self) => permutationOf(read(self))),
    localizationKey: property('The key of its name, for `translate`.', string, (self) =>
      localizationKeyOf(read(self).type),
    ),
    isAir: trait('isAir', 'Whether it is air, cave air or void air.'),
    isLiquid: trait('isLiquid', 'Whether it is water or lava. A waterlogged block is not.'),
    isSolid: trait('isSolid', 'Whether players collide with it.'),
    isWaterlogged: property('Whether it holds water.', boolean, (self) => read(self).state.waterlogged === true),

    above: neighbour('up', 'y', 1),
    below: neighbour('down', 'y', -1),
    north: neighbour('towards lower z', 'z', -1),
    south: neighbour('towards higher z', 'z', 1),
    west: neighbour('towards lower x', 'x', -1),
    east: neighbour('towards higher x', 'x', 1),
    offset: method('The block that far from this one.', { offset: vector3 }, block, (self, args) =>
      offset(self, args.offset),
    ),
    center: method('Its middle.', {}, vector3, ({ x, y, z }) => ({ x: x + 0.5, y: y + 0.5, z: z + 0.5 })),
    bottomCenter: method('The middle of its floor.', {}, vector3, ({ x, y, z }) => ({ x: x + 0.5, y, z: z + 0.5 })),

    matches: method(
      'Whether it is of this type, and has the states that are given.',
      { blockName: string, states: optional(blockStates) },
      boolean,
      (self, { blockName, states }) => matches(read(self), blockName, states),
    ),
    getItemStack: method(
      "The item of the same name, if there is one. `withData`, for a container's contents, is not supported.",
      { amount: optional(integer), withData: optional(boolean) },
      optional(itemStack),
      (self, { amount = 1, withData }) => {
        if (withData && componentsOf(self).length > 0) {
          throw new NotSupportedError('Block.getItemStack: withData is not supported by Yeow for a container or sign.');
        }
        return itemOf(read(self).type, amount);
      },
    ),
    getLightLevel: method('From blocks and the sky as it is now, 0 to 15.', {}, integer, lightAt),
    getSkyLightLevel: method('From the sky, 0 to 15, whatever the time.', {}, integer, skyLightAt),
    ...blockComponents,

    setType: action(
      'Puts that block here, in its default state.',
      { blockType: blockTypeOrId },
      nothing,
      (self, args) => write(self, describeType(args.blockType).type),
    ),
    setPermutation: action('Puts that block here.', { permutation: blockPermutation }, nothing, (self, args) =>
      write(self, args.permutation.type, args.permutation.state),
    ),
    setWaterlogged: action(
      'Throws for a block that cannot hold water, unless it is to be dry.',
      { isWaterlogged: boolean },
      nothing,
      (self, { isWaterlogged }) => {
        const { type, state } = read(self);
        if ('waterlogged' in state) write(self, type, { ...state, waterlogged: isWaterlogged });
        else if (isWaterlogged) throw new InvalidArgumentError(`${type} cannot be waterlogged.`);
      },
    ),
  },
  lacks: `canBeDestroyedByLiquidSpread canContainLiquid getParts getRedstonePower getTags hasTag isLiquidBlocking
    liquidCanFlowFromDirection liquidSpreadCausesSpawn`,
});
