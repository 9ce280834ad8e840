import { type BlockStates, namespaced, type Properties } from '../chunks/block-states.ts';
import type { Compound } from '../nbt/index.ts';
import { StorageError } from '../storage-error.ts';

/** The first data version of 1.14, where `stone_slab` became the name of a new block. */
const NEW_STONE_SLAB_VERSION = 1802;
const NAMES_SHOWN = 5;
const OLD_NAMES = new Map([
  ['minecraft:sign', 'minecraft:oak_sign'],
  ['minecraft:wall_sign', 'minecraft:oak_wall_sign'],
]);
const WALL_SIDES = new Map([
  ['true', 'low'],
  ['false', 'none'],
]);

/** The changes from 1.13 to 1.17 that no chunk which we read can need. */
function upgraded(name: string, properties: Properties, dataVersion: number): [string, Properties] {
  if (name === 'minecraft:stone_slab' && dataVersion < NEW_STONE_SLAB_VERSION) return ['smooth_stone_slab', properties];
  if (name === 'minecraft:cauldron' && Number(properties.level) > 0) return ['water_cauldron', properties];
  if (name === 'minecraft:jigsaw' && properties.facing) {
    const { facing } = properties;
    return [name, { orientation: `${facing}_${facing === 'up' ? 'north' : facing === 'down' ? 'south' : 'up'}` }];
  }
  if (name.endsWith('_wall')) {
    const sides = ['north', 'east', 'south', 'west'].map((side) => [
      side,
      WALL_SIDES.get(properties[side] ?? '') ?? properties[side],
    ]);
    return [name, { ...properties, ...Object.fromEntries(sides) }];
  }
  return [OLD_NAMES.get(name) ?? name, properties];
}

/** Gives the state of each number in a schematic's blocks, from keys such as `minecraft:chest[facing=west]`. */
export function readPalette(palette: Compound, dataVersion: number, states: BlockStates): Map<number, number> {
  const byNumber = new Map<number, number>();
  const unknown = new Set<string>();
  for (const [text, number] of Object.entries(palette)) {
    if (typeof number?.value !== 'number') {
      throw new StorageError(`The schematic is damaged: its palette has no number for ${text.slice(0, 80)}.`);
    }
    const [given = '', list = ''] = text.toLowerCase().replace(/\s/g, '').split(/[[\]]/, 2);
    const pairs = list.split(',').map((pair) => pair.split('='));
    const [name, properties] = upgraded(namespaced(given), Object.fromEntries(pairs), dataVersion);
    // Converters often keep an old name under a new data version.
    const state = states.resolve(name, properties, dataVersion) ?? states.resolve(name, properties, 0);
    if (state === undefined) unknown.add(name.slice(0, 80));
    else byNumber.set(number.value, state);
  }
  if (unknown.size === 0) return byNumber;
  const more = unknown.size > NAMES_SHOWN ? ` and ${unknown.size - NAMES_SHOWN} more` : '';
  throw new StorageError(
    `The schematic has blocks that Minecraft 1.21.11 lacks: ${[...unknown].slice(0, NAMES_SHOWN).join(', ')}${more}. ` +
      'Replace them, and save it again.',
  );
}
