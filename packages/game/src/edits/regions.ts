import { setImmediate as breathe } from 'node:timers/promises';
import { type CheckedParams, type HandlerResult, TaskError } from '@yeow/catalogue';
import { type BlockEntity, entityFromText, entityToText } from '@yeow/storage';
import type { Eventually } from '../actions/eventually.ts';
import type { Materials } from '../materials/materials.ts';
import { fromBase64, toBase64 } from '../world/packed.ts';
import type { Volume } from './volumes.ts';

/** As base64, this many leave room in a frame of the default size for the palette and the block entities. */
const MAX_REGION_BLOCKS = 2 ** 20;
const MAX_ENTITY_BYTES = 16 * 2 ** 20;
/** How much block entity data is parsed at a stretch. */
const SLICE_CHARACTERS = 32_768;

export function requireRegionSize(blocks: number): void {
  if (blocks > MAX_REGION_BLOCKS)
    throw new TaskError(`The region has ${blocks} blocks; the most is ${MAX_REGION_BLOCKS}`);
}

/** A volume as tasks carry it. This uses up its states. */
export function toRegion(volume: Volume, materials: Materials): HandlerResult<'world.readRegion'> {
  const { width, height, length, states, blockEntities } = volume;
  if (blockEntities.values().reduce((bytes, { saved }) => bytes + saved.length, 0) > MAX_ENTITY_BYTES) {
    throw new TaskError(
      `The region's block entities hold more than ${MAX_ENTITY_BYTES / 2 ** 20} MiB. Read less at once`,
    );
  }
  /** By state: its place in the palette, plus one. */
  const places = new Uint16Array(materials.airStates.length);
  const palette: number[] = [];
  for (let index = 0; index < states.length; index++) {
    const state = states[index] as number;
    places[state] ||= palette.push(state);
    states[index] = places[state] - 1;
  }
  return {
    width,
    height,
    length,
    palette: palette.map((state) => materials.describe(state)),
    data: toBase64(states),
    blockEntities: Object.fromEntries(blockEntities.entries().map(([index, entity]) => [index, entityToText(entity)])),
  };
}

/** Checks all of a region, so that a wrong one writes nothing. */
export function fromRegion(region: CheckedParams<'world.writeRegion'>, materials: Materials): Eventually<Volume> {
  const { width, height, length } = region;
  requireRegionSize(width * height * length);
  const palette = Uint16Array.from(region.palette, ({ type, state }) => materials.stateOf(type, state));
  const states = fromBase64(region.data);
  if (states.length !== width * height * length) {
    throw new TaskError(`"data" has ${states.length} blocks, not ${width} by ${height} by ${length}`);
  }
  for (let index = 0; index < states.length; index++) {
    const place = states[index] as number;
    if (place >= palette.length) throw new TaskError(`"data" names entry ${place} of a palette of ${palette.length}`);
    states[index] = palette[place] as number;
  }
  const blocks = { width, height, length, states };
  const texts = Object.entries(region.blockEntities ?? {});
  if (texts.length === 0) return { ...blocks, blockEntities: new Map() };
  return readEntities(texts, states, materials).then((blockEntities) => ({ ...blocks, blockEntities }));
}

async function readEntities(
  texts: readonly [index: string, text: string][],
  states: Uint16Array,
  materials: Materials,
): Promise<Map<number, BlockEntity>> {
  const entities = new Map<number, BlockEntity>();
  let characters = 0;
  for (const [index, text] of texts) {
    const state = states[Number(index)];
    const type = state === undefined ? undefined : materials.typeOf(state).entity;
    if (!type) throw new TaskError(`"blockEntities.${index}" is not at a block that has an entity`);
    const entity = entityFromText(type, text);
    if (!entity) throw new TaskError(`"blockEntities.${index}" is not what world.readRegion gave`);
    entities.set(Number(index), entity);
    characters += text.length + 256;
    if (characters < SLICE_CHARACTERS) continue;
    characters = 0;
    await breathe();
  }
  return entities;
}
