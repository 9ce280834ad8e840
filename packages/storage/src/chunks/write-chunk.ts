import { type Compound, listField, listTag, readNbt, tag, writeNbt } from '../nbt/index.ts';
import { blockEntityNbt } from './block-entities/index.ts';
import type { BlockStates } from './block-states.ts';
import { DIMENSIONS, heightOf, LOWEST_SECTION, SECTION_COUNT } from './layout.ts';
import { cellOfEntity, integer } from './read-chunk.ts';
import { biomesTag, isAirName, paletteOfStates, statesTag } from './sections.ts';
import { DATA_VERSION, type Environment, type SectionBiomes, type StoredChunk } from './stored-chunk.ts';

const newChunk = (environment: Environment): Compound => ({
  DataVersion: tag('int', DATA_VERSION),
  yPos: tag('int', DIMENSIONS[environment].first),
  Status: tag('string', 'minecraft:full'),
  LastUpdate: tag('long', [0, 0]),
  InhabitedTime: tag('long', [0, 0]),
  block_ticks: listTag('compound', []),
  fluid_ticks: listTag('compound', []),
  structures: tag('compound', { starts: tag('compound', {}), References: tag('compound', {}) }),
});

function entityNbt(chunk: StoredChunk, cell: number, type: string, dataVersion: number): Compound {
  const entity = chunk.blockEntities.get(cell);
  return {
    ...(entity?.type === type ? blockEntityNbt(entity, dataVersion) : {}),
    id: tag('string', type),
    x: tag('int', chunk.x * 16 + (cell & 15)),
    y: tag('int', (cell >> 8) + LOWEST_SECTION * 16),
    z: tag('int', chunk.z * 16 + ((cell >> 4) & 15)),
  };
}

/** The chunk keeps the data version that it came with, so that vanilla still upgrades what Yeow does not model. */
export function writeChunk(chunk: StoredChunk, environment: Environment, states: BlockStates): Buffer {
  if (chunk.sections.length !== SECTION_COUNT || chunk.biomes.length !== SECTION_COUNT) {
    throw new RangeError(`a chunk must have ${SECTION_COUNT} sections`);
  }
  const { first, last } = DIMENSIONS[environment];
  const rest = chunk.rest ? readNbt(chunk.rest).value : newChunk(environment);
  const dataVersion = integer(rest, 'DataVersion') as number;
  const sections = new Map(listField(rest, 'sections', 'compound').map((nbt) => [integer(nbt, 'Y') as number, nbt]));
  // The blocks say which entities there are. An entry that its block has outlived is not written.
  const entities = new Map<number, Compound>();

  for (const [index, section] of chunk.sections.entries()) {
    const y = index + LOWEST_SECTION;
    const used = paletteOfStates(section);
    const kinds = used.palette.map((state) => states.kindOf(state));
    if (y < first || y > last) {
      if (kinds.every(({ key }) => isAirName(key))) continue;
      throw new RangeError(`it has blocks outside ${heightOf(environment)}`);
    }
    sections.set(y, {
      ...sections.get(y),
      Y: tag('byte', y),
      block_states: statesTag(used, states, dataVersion),
      biomes: biomesTag(chunk.biomes[index] as SectionBiomes),
    });
    if (!kinds.some(({ entity }) => entity)) continue;
    for (let i = 0; i < 4096; i++) {
      const type = kinds[used.indexes?.[i] ?? 0]?.entity;
      if (type) entities.set(index * 4096 + i, entityNbt(chunk, index * 4096 + i, type, dataVersion));
    }
  }

  const strays = listField(rest, 'block_entities', 'compound').filter((nbt) => !entities.has(cellOfEntity(nbt)));
  const upwards = [...sections].sort(([a], [b]) => a - b).map(([, nbt]) => nbt);
  return writeNbt({
    value: {
      ...rest,
      xPos: tag('int', chunk.x),
      zPos: tag('int', chunk.z),
      sections: listTag('compound', upwards),
      block_entities: listTag('compound', [...entities.values(), ...strays]),
    },
  });
}
