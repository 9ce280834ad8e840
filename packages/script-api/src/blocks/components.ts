import { enumeration } from '../describe/types.ts';
import type { BlockHandle } from '../handles.ts';
import { type ComponentHandle, componentMembers } from '../items/component.ts';
import { inventoryOf } from '../items/index.ts';
import { read } from './places.ts';
import { signOf } from './sign.ts';

export const componentTypes = enumeration('BlockComponentTypes', {
  DynamicProperties: 'minecraft:dynamic_properties',
  FluidContainer: 'minecraft:fluid_container',
  Instrument: 'minecraft:instrument_sound',
  Inventory: 'minecraft:inventory',
  MapColor: 'minecraft:map_color',
  Movable: 'minecraft:movable',
  Piston: 'minecraft:piston',
  PrecipitationInteractions: 'minecraft:precipitation_interactions',
  RecordPlayer: 'minecraft:record_player',
  RedstoneProducer: 'minecraft:redstone_producer',
  Sign: 'minecraft:sign',
});
const IDS = componentTypes.members;

/** What Bedrock has and we lack, by the blocks that have it there. */
const LACKED: readonly (readonly [id: string, types: RegExp])[] = [
  [IDS.DynamicProperties, /./],
  [IDS.MapColor, /./],
  [IDS.Instrument, /./],
  [IDS.Movable, /./],
  [IDS.PrecipitationInteractions, /./],
  [IDS.RedstoneProducer, /./],
  [IDS.FluidContainer, /cauldron$/],
  [IDS.Piston, /piston$/],
  [IDS.RecordPlayer, /:jukebox$/],
  [IDS.Inventory, /(furnace|:smoker|:brewing_stand|:crafter)$/],
];

export const componentsOf = (block: BlockHandle): ComponentHandle[] =>
  [signOf(block), inventoryOf(block)].filter((component) => component !== undefined);

export const blockComponents = componentMembers<BlockHandle>({
  base: 'BlockComponent',
  built: componentsOf,
  lacked(block) {
    const { type } = read(block);
    return LACKED.filter(([, types]) => types.test(type)).map(([id]) => id);
  },
});
