import { type Box, boxAround, columnsOf, floored } from '../blocks/box.ts';
import { chunkAt } from '../blocks/places.ts';
import { InvalidArgumentError, LimitError } from '../describe/errors.ts';
import { facade, membersOf } from '../describe/facade.ts';
import {
  boolean,
  either,
  type Handle,
  integer,
  list,
  nothing,
  optional,
  promise,
  record,
  string,
  type ValueOf,
} from '../describe/types.ts';
import { dimension, vector3 } from '../handles.ts';
import { type Chunk, hold, release } from './chunk-holds.ts';

/** For each script, counting a chunk once for each area that has it. */
const MAX_CHUNKS = 300;

const areaOptions = record('TickingAreaOptions', { dimension, from: vector3, to: vector3 });
type Options = ValueOf<typeof areaOptions>;

const tickingArea = record('TickingArea', {
  identifier: string,
  dimension,
  boundingBox: record('BlockBoundingBox', { min: vector3, max: vector3 }),
  chunkCount: integer,
  isFullyLoaded: boolean,
});
type Area = ValueOf<typeof tickingArea>;

const areas = new Map<string, Area>();

const boundsOf = ({ from, to }: Options): Box => boxAround([floored(from), floored(to)]);

function countChunks({ min, max }: Box): number {
  const across = (axis: 'x' | 'z'): number => Math.floor(max[axis] / 16) - Math.floor(min[axis] / 16) + 1;
  return across('x') * across('z');
}

const chunksOf = ({ dimension, boundingBox }: Area): Chunk[] =>
  Array.from(columnsOf(boundingBox), ({ min }) => chunkAt(dimension.world, min));

const heldCount = (): number => [...areas.values()].reduce((sum, { chunkCount }) => sum + chunkCount, 0);
const hasCapacity = (options: Options): boolean => heldCount() + countChunks(boundsOf(options)) <= MAX_CHUNKS;
const idOf = (given: string | Area): string => (typeof given === 'string' ? given : given.identifier);

function create(identifier: string, options: Options): Promise<void> {
  if (areas.has(identifier)) throw new InvalidArgumentError(`There is a ticking area "${identifier}" already.`);
  const boundingBox = boundsOf(options);
  const chunkCount = countChunks(boundingBox);
  if (!hasCapacity(options)) {
    const room = `${MAX_CHUNKS - heldCount()} of this script's ${MAX_CHUNKS} are left`;
    throw new LimitError(`The ticking area "${identifier}" has ${chunkCount} chunks, and ${room}.`);
  }
  const area = { identifier, dimension: options.dimension, boundingBox, chunkCount, isFullyLoaded: false };
  areas.set(identifier, area);
  return hold(chunksOf(area), area).then(
    () => {
      area.isFullyLoaded = true;
    },
    (error) => {
      if (areas.get(identifier) === area) areas.delete(identifier);
      throw error;
    },
  );
}

function remove(identifier: string): void {
  const area = areas.get(identifier);
  if (!area) throw new InvalidArgumentError(`There is no ticking area "${identifier}".`);
  areas.delete(identifier);
  release(chunksOf(area), area);
}

const { property, method, action } = membersOf<Handle>();
const named = { identifier: either(string, tickingArea) };

export const TickingAreaManager = facade<Handle>({
  name: 'TickingAreaManager',
  doc: 'Keeps boxes of chunks loaded. Each script has its own areas, which end when it is unloaded.',
  key: () => '',
  members: {
    chunkCount: property('Of all its areas.', integer, heldCount),
    maxChunkCount: property('The most that they can have.', integer, () => MAX_CHUNKS),
    createTickingArea: action(
      'Resolves once all its chunks are loaded.',
      { identifier: string, options: areaOptions },
      promise(nothing),
      (_, { identifier, options }) => create(identifier, options),
    ),
    hasCapacity: method('Whether such an area would fit.', { options: areaOptions }, boolean, (_, { options }) =>
      hasCapacity(options),
    ),
    hasTickingArea: method('Whether there is one.', { identifier: string }, boolean, (_, { identifier }) =>
      areas.has(identifier),
    ),
    getTickingArea: method('As it is now.', named, optional(tickingArea), (_, args) =>
      areas.get(idOf(args.identifier)),
    ),
    getAllTickingAreas: method('As they are now.', {}, list(tickingArea), () => [...areas.values()]),
    removeTickingArea: action('Lets its chunks go.', named, nothing, (_, { identifier }) => remove(idOf(identifier))),
    removeAllTickingAreas: action('Lets all their chunks go.', {}, nothing, () => [...areas.keys()].forEach(remove)),
  },
});
