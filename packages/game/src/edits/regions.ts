import { setImmediate as breathe } from 'node:timers/promises';
import { type CheckedParams, type HandlerResult, TaskError } from '@yeow/catalogue';
import { type BlockEntity, entityFromText, entityToText } from '@yeow/storage';
import type { Eventually } from '../actions/eventually.ts';
import type { Immediacy } from '../actions/immediacy.ts';
import type { Materials } from '../materials/materials.ts';
import { fromBase64, toBase64 } from '../world/packed.ts';
import { spellState, stateSpelled } from '../world/spelling.ts';
import type { Volume } from './volumes.ts';

/** As base64, this many leave room in a frame of the default size for the palette and the block entities. */
const MAX_REGION_BLOCKS = 2 ** 20;
/** What is read has to fit such a frame, so that it can be written back. */
const MAX_REGION_CHARACTERS = 4_190_000;
const MAX_PALETTE = 2 ** 16;
/** How much block entity data is parsed at a stretch. */
const SLICE_CHARACTERS = 32_768;

export function requireRegionSize(blocks: number): void {
  if (blocks > MAX_REGION_BLOCKS)
    throw new TaskError(`The region has ${blocks} blocks; the most is ${MAX_REGION_BLOCKS}`);
}

/** A volume as tasks carry it. This uses up its states. */
export function toRegion(volume: Volume, materials: Materials): HandlerResult<'world.readRegion'> {
  const { width, height, length, states, blockEntities } = volume;
  /** By state: its place in the palette, plus one. */
  const places = new Uint16Array(materials.airStates.length);
  const palette: number[] = [];
  for (let index = 0; index < states.length; index++) {
    const state = states[index] as number;
    places[state] ||= palette.push(state);
    states[index] = places[state] - 1;
  }
  const data = toBase64(states);
  const blocks = palette.map((state) => spellState(state, materials)).join(' ');
  const entities: string[] = [];
  let characters = data.length + blocks.length;
  for (const [index, entity] of blockEntities) {
    if (characters > MAX_REGION_CHARACTERS) break;
    const text = `${index}:${entityToText(entity)}`;
    entities.push(text);
    characters += text.length + 1;
  }
  if (characters > MAX_REGION_CHARACTERS) {
    throw new TaskError('With its palette and block entities, the region takes more than 4 MB. Read less at once');
  }
  return { width, height, length, palette: blocks, data, blockEntities: entities.join(' ') };
}

/** Checks all of a region, so that a wrong one writes nothing. */
export function fromRegion(
  region: CheckedParams<'world.writeRegion'>,
  materials: Materials,
  immediacy: Immediacy,
): Eventually<Volume> {
  const { width, height, length } = region;
  requireRegionSize(width * height * length);
  const spellings = region.palette.split(' ', MAX_PALETTE + 1);
  if (spellings.length > MAX_PALETTE) throw new TaskError(`"palette" has more than ${MAX_PALETTE} blocks`);
  const palette = Uint16Array.from(spellings, (spelling) => stateSpelled(spelling, materials));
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
  if (region.blockEntities === '') return { ...blocks, blockEntities: new Map() };
  const entities = entitiesIn(region.blockEntities, states, materials);
  if (immediacy.isOn)
    return { ...blocks, blockEntities: new Map(entities.map(({ index, entity }) => [index, entity])) };
  return inSlices(entities).then((blockEntities) => ({ ...blocks, blockEntities }));
}

interface ListedEntity {
  readonly index: number;
  readonly entity: BlockEntity;
  readonly characters: number;
}

function* entitiesIn(list: string, states: Uint16Array, materials: Materials): Generator<ListedEntity> {
  for (const [, index, text = ''] of list.matchAll(/([^\s:]{1,8}):?(\S*)/g)) {
    const state = states[Number(index)];
    const type = state === undefined ? undefined : materials.typeOf(state).entity;
    if (!type) throw new TaskError(`"blockEntities" has data for block ${index}, which has no entity`);
    const entity = entityFromText(type, text);
    if (!entity)
      throw new TaskError(`"blockEntities" has data for block ${index} that is not what world.readRegion gave`);
    yield { index: Number(index), entity, characters: text.length };
  }
}

async function inSlices(listed: Iterable<ListedEntity>): Promise<Map<number, BlockEntity>> {
  const entities = new Map<number, BlockEntity>();
  let characters = 0;
  for (const next of listed) {
    entities.set(next.index, next.entity);
    characters += next.characters + 256;
    if (characters < SLICE_CHARACTERS) continue;
    characters = 0;
    await breathe();
  }
  return entities;
}
