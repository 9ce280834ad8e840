import { TaskError } from '@yeow/catalogue';
import type { Environment } from '@yeow/storage';
import { AIR, type Materials } from '../materials/materials.ts';
import { heightsOf, MIN_Y, SECTION_COUNT, SECTION_VOLUME } from '../world/dimensions.ts';
import type { SectionData } from '../world/section.ts';
import type { TerrainSource } from './source.ts';

/** The state at each y from `MIN_Y` up, for layers that start at the bottom of the environment. */
export function flatColumn(materials: Materials, layers: readonly string[], environment: Environment): number[] {
  const [bottom, top] = heightsOf(environment);
  const room = top + 1 - bottom;
  if (layers.length > room) {
    throw new TaskError(`A flat ${environment} world has room for ${room} layers, not ${layers.length}`);
  }
  const column = new Array<number>(SECTION_COUNT * 16).fill(AIR);
  for (const [index, key] of layers.entries()) {
    const block = materials.find(key)?.block;
    if (!block) throw new TaskError(`Unknown block type in the flat world's layer at y ${bottom + index}: ${key}`);
    column[bottom - MIN_Y + index] = block.defaultState;
  }
  return column;
}

/** All chunks share one set of sections until they are written, which is quicker than asking a thread for each. */
export function flatSource(column: readonly number[], biome: string): TerrainSource {
  const sections = Array.from({ length: SECTION_COUNT }, (_, index) => sectionOf(column, index));
  const biomes = new Array<string>(SECTION_COUNT).fill(biome);
  return { generate: async () => ({ sections, biomes }), close: async () => {} };
}

function sectionOf(column: readonly number[], index: number): SectionData {
  const layers = column.slice(index * 16, index * 16 + 16);
  if (new Set(layers).size === 1) return layers[0] as number;
  const states = new Uint16Array(SECTION_VOLUME);
  for (const [y, state] of layers.entries()) states.fill(state, y * 256, (y + 1) * 256);
  return states;
}
