import { currentName, namespaced } from '../chunks/block-states.ts';
import type { Environment } from '../chunks/index.ts';
import { type Compound, field, listField, listTag, longOf, type Tag, tag } from '../nbt/index.ts';
import { numberField } from './dat-file.ts';
import { DIMENSIONS, ENVIRONMENTS } from './dimensions.ts';
import type { Level, Terrain } from './level.ts';
import { clamp, flagTag } from './number-tags.ts';

const AIR = /^minecraft:(cave_|void_)?air$/;
const WORLD_TYPES = new Map<string, 'NORMAL' | 'LARGE_BIOMES' | 'AMPLIFIED'>([
  ['minecraft:overworld', 'NORMAL'],
  ['minecraft:nether', 'NORMAL'],
  ['minecraft:end', 'NORMAL'],
  ['minecraft:large_biomes', 'LARGE_BIOMES'],
  ['minecraft:amplified', 'AMPLIFIED'],
]);

/** `worldGen` is the level's `WorldGenSettings`. */
export function readTerrain(worldGen: Compound | undefined, environment: Environment, version: number): Terrain {
  const { key, height } = DIMENSIONS[environment];
  const generator = field(field(field(worldGen, 'dimensions', 'compound'), key, 'compound'), 'generator', 'compound');
  if (namespaced(field(generator, 'type', 'string') ?? '') !== 'minecraft:flat') {
    return { kind: 'foreign', worldType: WORLD_TYPES.get(namespaced(field(generator, 'settings', 'string') ?? '')) };
  }
  const settings = field(generator, 'settings', 'compound');
  const biome = namespaced(field(settings, 'biome', 'string') ?? 'plains');
  const layers: string[] = [];
  for (const layer of listField(settings, 'layers', 'compound')) {
    const length = clamp(numberField(layer, 'height') ?? 0, 0, height - layers.length);
    layers.push(...Array.from({ length }, () => currentName(field(layer, 'block', 'string') ?? 'air', version)));
  }
  return layers.every((block) => AIR.test(block)) ? { kind: 'void', biome } : { kind: 'flat', layers, biome };
}

const text = (key: string) => tag('string', namespaced(key));

function flatGenerator(layers: readonly string[], biome: string): Compound {
  const runs: { block: string; height: number }[] = [];
  for (const block of layers) {
    const last = runs.at(-1);
    if (last?.block === block) last.height++;
    else runs.push({ block, height: 1 });
  }
  const layerTags = runs.map(({ block, height }) => ({ block: text(block), height: tag('int', height) }));
  return {
    type: text('flat'),
    settings: tag('compound', {
      layers: listTag('compound', layerTags),
      biome: text(biome),
      features: flagTag(false),
      lakes: flagTag(false),
      // Without the list, vanilla would build every kind of structure.
      structure_overrides: listTag('string', []),
    }),
  };
}

function vanillaGenerator(environment: Environment, worldType = 'NORMAL'): Compound {
  const preset = { NORMAL: 'overworld', NETHER: 'nether', THE_END: 'end' }[environment];
  const biomes = preset === 'end' ? { type: text('the_end') } : { type: text('multi_noise'), preset: text(preset) };
  return {
    type: text('noise'),
    settings: text(environment === 'NORMAL' && worldType !== 'NORMAL' ? worldType.toLowerCase() : preset),
    biome_source: tag('compound', biomes),
  };
}

function generatorOf({ terrain, environment }: Level): Compound {
  if (terrain.kind === 'flat') return flatGenerator(terrain.layers, terrain.biome);
  if (terrain.kind === 'void') return flatGenerator(['air'], terrain.biome);
  return vanillaGenerator(environment, terrain.kind === 'foreign' ? terrain.worldType : undefined);
}

/** As on Paper, a world lists all three dimensions, whichever of them it is. */
export function worldGenTag(level: Level): Tag {
  const dimensions = ENVIRONMENTS.map((environment) => {
    const { key } = DIMENSIONS[environment];
    const generator = environment === level.environment ? generatorOf(level) : vanillaGenerator(environment);
    return [key, tag('compound', { type: text(key), generator: tag('compound', generator) })];
  });
  return tag('compound', {
    seed: tag('long', longOf(level.seed)),
    generate_features: flagTag(false),
    bonus_chest: flagTag(false),
    dimensions: tag('compound', Object.fromEntries(dimensions)),
  });
}
