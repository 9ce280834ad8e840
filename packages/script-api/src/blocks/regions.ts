/** Reading and filling volumes. */
import { LimitError } from '../describe/errors.ts';
import { blockOf, type Vector3 } from '../handles.ts';
import { type Call, task, tasks } from '../run/link.ts';
import { type Accepts, type BlockFilter, passes } from './block-filter.ts';
import { type Box, columnsOf, placesIn } from './box.ts';
import { isSame, resolve, type TypeAndState } from './permutation.ts';
import { isLoaded, read, requireInside } from './places.ts';
import { boxOf, capacityOf, type ListHandle, listOf, type VolumeHandle } from './volumes.ts';

/** The game's limit for an edit in one step, and Bedrock's for a fill. */
const MAX_BLOCKS = 32_768;
/** Each place of a list is a call of its own. */
const MAX_LISTED_BLOCKS = 4096;

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** A box, as it was when it was read. */
interface Region {
  readonly box: Box;
  readonly palette: readonly TypeAndState[];
  /** Absent where the palette has one block. */
  readonly data?: string;
}

function readBox(world: string, box: Box): Region {
  const { palette, data } = task('world.readRegion', { world, from: box.min, to: box.max });
  const blocks = palette.split(' ').map((spelling) => {
    const [type = '', ...pairs] = spelling.split(/[[\],]/).filter(Boolean);
    return resolve(type, pairs.length > 0 ? Object.fromEntries(pairs.map((pair) => pair.split('='))) : undefined);
  });
  return blocks.length > 1 ? { box, palette: blocks, data } : { box, palette: blocks };
}

/** A realm has no decoder of its own. */
function byteAt(base64: string, index: number): number {
  const [start, shift] = [Math.floor((index * 4) / 3), 4 - 2 * (index % 3)];
  return (((BASE64.indexOf(base64.charAt(start)) << 6) | BASE64.indexOf(base64.charAt(start + 1))) >> shift) & 255;
}

function* placesWith(regions: readonly Region[], accepts: Accepts): Generator<Vector3> {
  for (const { box, palette, data } of regions) {
    const verdicts = palette.map(accepts);
    if (!verdicts.includes(true)) continue;
    let offset = 0;
    for (const place of placesIn(box)) {
      if (!data || verdicts[byteAt(data, offset) | (byteAt(data, offset + 1) << 8)]) yield place;
      offset += 2;
    }
  }
}

function readVolume(world: string, volume: VolumeHandle, skipsUnloaded: boolean): Region[] {
  const blocks = capacityOf(volume);
  const limit = volume.facade === 'BlockVolume' ? MAX_BLOCKS : MAX_LISTED_BLOCKS;
  if (blocks > limit) {
    throw new LimitError(
      `The ${volume.facade} has ${blocks} blocks; the most is ${limit}. Split it up, in system.runJob.`,
    );
  }
  if (volume.facade === 'ListBlockVolume') {
    return [...volume.places.values()]
      .filter((place) => !skipsUnloaded || isLoaded(world, place))
      .map((place) => ({ box: { min: place, max: place }, palette: [read(blockOf(world, place))] }));
  }
  const box = boxOf(volume);
  requireInside(world, box.min, box.max);
  const boxes = skipsUnloaded ? [...columnsOf(box)].filter(({ min }) => isLoaded(world, min)) : [box];
  return boxes.map((part) => readBox(world, part));
}

export function findBlocks(
  world: string,
  volume: VolumeHandle,
  filter: BlockFilter,
  skipsUnloaded = false,
): ListHandle {
  const accepts = passes(filter);
  const regions = readVolume(world, volume, skipsUnloaded);
  return listOf(() => placesWith(regions, accepts));
}

export function containsBlock(
  world: string,
  volume: VolumeHandle,
  filter: BlockFilter,
  skipsUnloaded = false,
): boolean {
  const accepts = passes(filter);
  return readVolume(world, volume, skipsUnloaded).some(({ palette }) => palette.some(accepts));
}

/** Changes all of it or nothing, and gives the places that changed. */
export function fill(
  world: string,
  volume: VolumeHandle,
  block: TypeAndState,
  filter: BlockFilter | undefined,
  skipsUnloaded = false,
): ListHandle {
  const accepts = passes(filter);
  const changes: Accepts = (old) => accepts(old) && !isSame(old, block);
  const regions = readVolume(world, volume, skipsUnloaded);
  const filling = { world, blockType: block.type, state: block.state };
  const calls = regions.flatMap((region): Call[] => {
    const { box, palette } = region;
    if (!palette.some(changes)) return [];
    const replaced = new Set(palette.filter(accepts).map(({ type }) => type));
    // The game's fill tells types apart, but not their states.
    if (palette.every((old) => accepts(old) === replaced.has(old.type))) {
      return [['world.fill', { ...filling, from: box.min, to: box.max, replace: [...replaced] }]];
    }
    return Array.from(placesWith([region], changes), (place) => ['world.setBlock', { ...filling, ...place }]);
  });
  tasks(...calls);
  return listOf(() => placesWith(regions, changes));
}
